package dfslab.problems;

import dfslab.engine.graph.text.GraphFormats;
import dfslab.engine.problem.Problem;
import dfslab.problems.cut.Cut;
import dfslab.problems.cycles.Cycles;
import dfslab.problems.dfs.DepthFirst;
import dfslab.problems.lock.Lock;
import dfslab.problems.maze.Mazes;
import dfslab.problems.permutations.Permutations;
import dfslab.problems.queens.Queens;
import dfslab.problems.subsets.Subsets;
import java.util.List;

/** The registry: one line for each problem. */
public final class Problems {

    private Problems() {}

    /** The first three always have a tab. The others are listed under "More problems", in this order. */
    public static List<Problem> all(GraphFormats graphFormats) {
        return List.of(
                new Lock(),
                new Cycles(graphFormats),
                new Cut(),
                new Permutations(),
                new Subsets(),
                new Queens(),
                new Mazes(),
                new DepthFirst(graphFormats));
    }
}

package dfslab.puzzle.cycles;

import dfslab.graph.Edge;
import dfslab.graph.Graph;
import dfslab.puzzle.Counter;
import dfslab.puzzle.MarkWords;
import dfslab.puzzle.MarkedQuestion;
import dfslab.puzzle.Marks;
import dfslab.puzzle.Narrator;
import dfslab.puzzle.Notation;
import dfslab.puzzle.PuzzleType;
import dfslab.puzzle.Question;
import dfslab.puzzle.Solver;
import dfslab.puzzle.Tactics;
import dfslab.search.Path;
import dfslab.search.SearchRoot;
import dfslab.text.BadInput;
import java.util.List;
import java.util.Set;

/**
 * Which routes from the start agree with the marks?
 *
 * @param undirected whether to keep only the first of each cycle's two routes
 */
public record CyclesQuestion(Network network, int start, Marks marks, boolean undirected, Tactics tactics)
        implements MarkedQuestion {
    public static final CyclesQuestion DEFAULT = on(Network.DODECAHEDRON);

    private static final int MOST_EDGES_INSTANTLY = 32;

    public CyclesQuestion {
        Path prefix = tactics.prefix();
        Notation names = new RouteNotation(network.graph(), true);
        if (!prefix.isEmpty() && prefix.get(0) != start) {
            throw new BadInput("cycles.prefix-start", names.move(prefix.get(0)), names.move(start));
        }
        if (undirected && tactics.isFaulty()) {
            throw new BadInput("mistake.with-undirected");
        }
        for (List<Edge> edges : List.of(marks.seen(), marks.unseen())) {
            for (Edge edge : edges) {
                if (!network.graph().joins(edge.low(), edge.high())) {
                    throw new BadInput("cycles.no-edge", Marks.label(edge, names));
                }
            }
        }
    }

    public static CyclesQuestion on(Network network) {
        return new CyclesQuestion(network, 0, Marks.NONE, false, Tactics.NONE);
    }

    public Graph graph() {
        return network.graph();
    }

    public CyclesQuestion withStart(int vertex) {
        return vertex == start
                ? this
                : new CyclesQuestion(network, vertex, marks, undirected, tactics.withPrefix(Path.EMPTY));
    }

    public CyclesQuestion withUndirected(boolean once) {
        return new CyclesQuestion(network, start, marks, once, once ? tactics.withoutMistake() : tactics);
    }

    /** This question about another graph. A large one begins with pruning on, or its search may never find anything. */
    public Question movedTo(Network other, int first) {
        CyclesQuestion fresh = on(other).withStart(first).withUndirected(undirected);
        return fresh.isSmall() ? fresh.with(tactics.carriedTo(fresh)) : Solver.fullyPruned(fresh);
    }

    @Override
    public CyclesQuestion with(Marks other) {
        return new CyclesQuestion(network, start, other, undirected, tactics);
    }

    @Override
    public CyclesQuestion with(Tactics other) {
        return new CyclesQuestion(network, start, marks, undirected, other);
    }

    @Override
    public PuzzleType type() {
        return CyclesType.CYCLES;
    }

    @Override
    public SearchRoot root() {
        return new CyclesRules(this).root();
    }

    @Override
    public Counter counter() {
        return new RouteCounter(this);
    }

    @Override
    public boolean isSmall() {
        return Math.max(graph().size(), graph().edges().size()) <= MOST_EDGES_INSTANTLY;
    }

    @Override
    public CyclesQuestion unfiltered() {
        return new CyclesQuestion(network, start, Marks.NONE, undirected, Tactics.NONE);
    }

    @Override
    public RouteNotation notation() {
        return new RouteNotation(graph(), closes());
    }

    boolean closes() {
        return !tactics.makes(CyclesMistake.NO_CLOSING_EDGE);
    }

    @Override
    public Narrator narrator() {
        return new CyclesNarrator(this);
    }

    @Override
    public CyclesQuestion withoutSymmetry() {
        return withUndirected(false);
    }

    @Override
    public List<Edge> edges() {
        return graph().edges();
    }

    @Override
    public Set<Edge> edgesOf(Path solution) {
        return Set.copyOf(Marks.along(closes() ? solution.plus(start) : solution));
    }

    @Override
    public MarkWords markWords() {
        return MarkWords.REQUIRED;
    }
}

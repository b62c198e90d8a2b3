package dfslab.problems.cycles;

import dfslab.engine.control.ProblemTab;
import dfslab.engine.graph.Goal;
import dfslab.engine.picture.Point;
import dfslab.problems.graph.VertexGestures;

/** For paths, the other button makes a vertex their end, or frees it again. */
final class RouteGestures extends VertexGestures {
    RouteGestures(ProblemTab tab) {
        super(tab);
    }

    private CyclesQuestion cycles() {
        return (CyclesQuestion) tab.question();
    }

    @Override
    public void pressOther(Point point) {
        Goal goal = cycles().goal();
        if (goal.hasEnd()) {
            diagram()
                    .dotAt(point)
                    .ifPresent(vertex -> tab.ask(cycles().withGoal(
                                    goal.equals(Goal.PATH.endingAt(vertex)) ? Goal.PATH : goal.endingAt(vertex))));
        }
    }

    @Override
    protected String tipKey() {
        return cycles().goal().hasEnd() ? "cycles.paths.tip-start" : super.tipKey();
    }
}

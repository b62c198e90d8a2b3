package dfslab.problems.cycles;

import dfslab.engine.picture.Box;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Sketch;
import dfslab.engine.question.Moment;
import dfslab.problems.board.Diagram;
import dfslab.problems.graph.GraphAppearance;
import dfslab.problems.graph.GraphDrawing;
import java.util.List;
import java.util.stream.IntStream;

/** A route on its graph. Where a pruning rule refuses a move, the reason is marked. */
final class RouteDrawing extends GraphDrawing {
    private final CyclesQuestion question;

    RouteDrawing(CyclesQuestion question, GraphAppearance appearance, Diagram diagram) {
        super(question, appearance, diagram, question.closes());
        this.question = question;
    }

    @Override
    public Picture board(Moment moment) {
        Sketch reason = new Sketch();
        // The end of a path has a double ring, as the accepting state of an automaton does.
        question.goal()
                .end()
                .ifPresent(end -> diagram().rim(reason, end, 0.55 * stroke(), Role.TEXT, Math.max(1, stroke() / 3)));
        moment.refusal().ifPresent(refusal -> {
            if (refusal == CyclesRefusal.DEAD_END) {
                Strands.after(question, moment.path()).forEach(vertex -> mark(reason, vertex, true));
            } else if (refusal == CyclesRefusal.CUT_OFF && !question.goal().isSpanning()) {
                mark(reason, question.goal().end().orElseThrow(), true);
            } else if (refusal == CyclesRefusal.CUT_OFF) {
                List<List<Integer>> islands = Strands.islandsAfter(question, moment.path());
                IntStream.range(0, islands.size())
                        .forEach(at -> islands.get(at).forEach(vertex -> mark(reason, vertex, at % 2 == 0)));
            }
        });
        return super.board(moment).with(reason.shapes());
    }

    /** One kind stands on a diamond and the other on a square, so that colour is not the only difference. */
    private void mark(Sketch sketch, int vertex, boolean first) {
        Point centre = diagram().dots().get(vertex);
        double radius = diagram().radius();
        if (first) {
            sketch.diamond(centre, 1.55 * radius, Role.TWIN);
        } else {
            sketch.block(Box.around(centre, 1.15 * radius), 2, Role.KEYWORD);
        }
        dot(sketch, vertex, first ? Role.PIECE : Role.BACKGROUND);
    }
}

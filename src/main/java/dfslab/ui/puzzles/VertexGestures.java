package dfslab.ui.puzzles;

import dfslab.picture.Point;
import dfslab.puzzle.Setup;
import dfslab.puzzle.cycles.CyclesQuestion;
import dfslab.puzzle.cycles.GraphDiagram;
import dfslab.text.Message;
import dfslab.ui.pane.Context;
import java.util.Optional;
import java.util.OptionalInt;

/** On a graph, clicking a vertex starts there and dragging moves it. Edges are marked as on the lock. */
final class VertexGestures extends MarkGestures {
    private static final double LEAST_DRAG = 5;

    private OptionalInt held = OptionalInt.empty();
    private Point heldAt = Point.ORIGIN;
    private boolean moved;

    VertexGestures(Context context) {
        super(context);
    }

    private CyclesQuestion cycles() {
        return (CyclesQuestion) context.tab().question();
    }

    @Override
    public void press(Point point) {
        held = diagram().dotAt(point);
        heldAt = point;
        moved = false;
        if (held.isEmpty()) {
            super.press(point);
        }
    }

    @Override
    public void drag(Point point) {
        moved |= point.distanceTo(heldAt) > LEAST_DRAG;

        if (moved && isHolding()) {
            Setup setup = context.tab().editor().setup();
            context.tab()
                    .editor()
                    .preview(setup.with(setup.appearance()
                            .withPlace(held.getAsInt(), GraphDiagram.toLayout(cycles().network(), point))));
        }
    }

    @Override
    public void release(Point point) {
        if (isHolding()) {
            context.tab().editor().ask(moved ? cycles() : cycles().withStart(held.getAsInt()));
        }
        held = OptionalInt.empty();
    }

    private boolean isHolding() {
        return held.isPresent() && held.getAsInt() < cycles().graph().size();
    }

    @Override
    protected void pickTwice(int vertex) {
        context.tab().editor().ask(cycles().withStart(vertex));
    }

    @Override
    protected Optional<Message> tipFor(int vertex, boolean picked) {
        return vertex == cycles().start() || held.isPresent()
                ? Optional.empty()
                : Optional.of(Message.of("cycles.tip-start", nameOf(vertex)));
    }
}

package dfslab.problems.graph;

import dfslab.engine.control.ProblemTab;
import dfslab.engine.picture.Point;
import dfslab.engine.question.Setup;
import dfslab.engine.text.Message;
import dfslab.problems.board.MarkGestures;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * On a graph, clicking a vertex starts there, and dragging moves it. Edges are marked as on the lock. On a solid, dragging
 * anywhere turns it, so a click counts only when the button comes up.
 */
public class VertexGestures extends MarkGestures {
    private static final double LEAST_DRAG = 5;
    private static final double DEGREES_PER_UNIT = 0.4;

    private OptionalInt held = OptionalInt.empty();
    private Optional<Pose> turnedFrom = Optional.empty();
    private Point heldAt = Point.ORIGIN;
    private boolean moved;

    public VertexGestures(ProblemTab tab) {
        super(tab);
    }

    private GraphQuestion graphQuestion() {
        return (GraphQuestion) tab.question();
    }

    private Optional<Pose> pose() {
        return GraphAppearance.of(tab.setup()).solid();
    }

    @Override
    public boolean grabs(Point point) {
        return pose().isPresent() && diagram().dotAt(point).isEmpty();
    }

    @Override
    public void press(Point point) {
        held = isChoosing() ? OptionalInt.empty() : diagram().dotAt(point);
        turnedFrom = isChoosing() ? Optional.empty() : pose();
        heldAt = point;
        moved = false;
        if (held.isEmpty() && turnedFrom.isEmpty()) {
            super.press(point);
        }
    }

    @Override
    public void drag(Point point) {
        moved |= point.distanceTo(heldAt) > LEAST_DRAG;
        Setup setup = tab.setup();
        if (moved && turnedFrom.isPresent() && pose().isPresent()) {
            Point by = point.minus(heldAt).times(DEGREES_PER_UNIT);
            Pose turned = new Pose(
                    turnedFrom.get().turn() + (int) by.x(), turnedFrom.get().tilt() + (int) by.y());
            tab.preview(setup.with(GraphAppearance.of(setup).withSolid(Optional.of(turned))));
        } else if (moved && isHolding()) {
            tab.preview(setup.with(GraphAppearance.of(setup)
                    .withPlace(
                            held.getAsInt(),
                            GraphDiagram.toLayout(graphQuestion().network(), point))));
        }
    }

    @Override
    public void release(Point point) {
        if (isHolding() || (moved && turnedFrom.isPresent())) {
            tab.ask(moved ? graphQuestion() : graphQuestion().withStart(held.getAsInt()));
        } else if (turnedFrom.isPresent() && !tab.takesMoves()) {
            super.press(heldAt);
        }
        held = OptionalInt.empty();
        turnedFrom = Optional.empty();
    }

    private boolean isHolding() {
        return held.isPresent() && held.getAsInt() < graphQuestion().graph().size();
    }

    @Override
    protected void pickTwice(int vertex) {
        tab.ask(graphQuestion().withStart(vertex));
    }

    @Override
    protected final Optional<Message> tipFor(int vertex, boolean picked) {
        return vertex == graphQuestion().start() || held.isPresent()
                ? Optional.empty()
                : Optional.of(Message.of(tipKey(), nameOf(vertex)));
    }

    /** The key of the message that says what a click on a vertex does. */
    protected String tipKey() {
        return pose().isPresent() ? "graph.tip-solid" : "graph.tip-start";
    }
}

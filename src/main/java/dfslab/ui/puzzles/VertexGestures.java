package dfslab.ui.puzzles;

import dfslab.model.tab.Editor;
import dfslab.model.tab.TakesMoves;
import dfslab.picture.Point;
import dfslab.puzzle.Pose;
import dfslab.puzzle.Setup;
import dfslab.puzzle.cycles.CyclesQuestion;
import dfslab.puzzle.cycles.Goal;
import dfslab.puzzle.cycles.GraphDiagram;
import dfslab.text.Message;
import dfslab.ui.pane.Context;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * On a graph, clicking a vertex starts there, and dragging moves it. Edges are marked as on the lock. On a solid, dragging
 * anywhere turns it, so a click counts only when the button comes up.
 */
final class VertexGestures extends MarkGestures {
    private static final double LEAST_DRAG = 5;
    private static final double DEGREES_PER_UNIT = 0.4;

    private OptionalInt held = OptionalInt.empty();
    private Optional<Pose> turnedFrom = Optional.empty();
    private Point heldAt = Point.ORIGIN;
    private boolean moved;

    VertexGestures(Context context) {
        super(context);
    }

    private Editor editor() {
        return context.tab().editor();
    }

    private CyclesQuestion cycles() {
        return (CyclesQuestion) context.tab().question();
    }

    private Optional<Pose> pose() {
        return editor().setup().appearance().solid();
    }

    @Override
    public boolean grabs(Point point) {
        return pose().isPresent() && diagram().dotAt(point).isEmpty();
    }

    @Override
    public void press(Point point) {
        held = diagram().dotAt(point);
        turnedFrom = pose();
        heldAt = point;
        moved = false;
        if (held.isEmpty() && turnedFrom.isEmpty()) {
            super.press(point);
        }
    }

    @Override
    public void drag(Point point) {
        moved |= point.distanceTo(heldAt) > LEAST_DRAG;
        Setup setup = editor().setup();
        if (moved && turnedFrom.isPresent() && pose().isPresent()) {
            Point by = point.minus(heldAt).times(DEGREES_PER_UNIT);
            Pose turned = new Pose(
                    turnedFrom.get().turn() + (int) by.x(), turnedFrom.get().tilt() + (int) by.y());
            editor().preview(setup.with(setup.appearance().withSolid(Optional.of(turned))));
        } else if (moved && isHolding()) {
            editor().preview(setup.with(
                    setup.appearance().withPlace(held.getAsInt(), GraphDiagram.toLayout(cycles().network(), point))));
        }
    }

    @Override
    public void release(Point point) {
        if (isHolding() || (moved && turnedFrom.isPresent())) {
            editor().ask(moved ? cycles() : cycles().withStart(held.getAsInt()));
        } else if (turnedFrom.isPresent() && !(context.tab().activity() instanceof TakesMoves)) {
            super.press(heldAt);
        }
        held = OptionalInt.empty();
        turnedFrom = Optional.empty();
    }

    /** The other button makes a vertex the end of the paths, or frees it again. */
    @Override
    public void pressOther(Point point) {
        if (cycles().goal().kind() == Goal.Kind.PATH) {
            diagram()
                    .dotAt(point)
                    .ifPresent(vertex -> editor().ask(cycles().withGoal(
                                    cycles().goal().equals(Goal.pathTo(vertex)) ? Goal.PATH : Goal.pathTo(vertex))));
        }
    }

    private boolean isHolding() {
        return held.isPresent() && held.getAsInt() < cycles().graph().size();
    }

    @Override
    protected void pickTwice(int vertex) {
        editor().ask(cycles().withStart(vertex));
    }

    @Override
    protected Optional<Message> tipFor(int vertex, boolean picked) {
        String key = cycles().goal().kind() == Goal.Kind.PATH
                ? "paths.tip-start"
                : pose().isPresent() ? "cycles.tip-solid" : "cycles.tip-start";
        return vertex == cycles().start() || held.isPresent()
                ? Optional.empty()
                : Optional.of(Message.of(key, nameOf(vertex)));
    }
}

package dfslab.problems.graph;

import dfslab.engine.control.BoardKey;
import dfslab.engine.control.Gestures;
import dfslab.engine.control.ProblemTab;
import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Graph;
import dfslab.engine.graph.Link;
import dfslab.engine.marks.HasMarks;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Polyline;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Shape;
import dfslab.engine.picture.Sketch;
import dfslab.engine.question.Drawing;
import dfslab.engine.question.Setup;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Message;
import dfslab.problems.board.Diagram;
import dfslab.problems.board.EdgeBoard;
import dfslab.problems.board.EdgeChoice;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Drawing a graph. A vertex is picked up and put down: on another vertex that joins the two, back on itself that makes a loop, and on a free
 * place it moves there. The keyboard has a cursor that does all that the pointer does, with Enter for the button.
 */
final class EditGestures implements Gestures {
    private static final double LEAST_DRAG = 5;

    private final ProblemTab tab;
    private OptionalInt held = OptionalInt.empty();
    private Optional<Point> pointer = Optional.empty();
    private Point pressedAt = Point.ORIGIN;
    private boolean byKeyboard;

    /** Which edge to delete, where several cross. It is asked only while the board stays the same. */
    private Optional<EdgeChoice> choice = Optional.empty();

    private @Nullable Drawing askedOn;

    /** Whether the pointer has left the vertex that it holds. Coming back to that vertex draws a loop. */
    private boolean hasLeft;
    /** Empty until the user chooses. A new edge is then of the kind that the graph has, or had before its last edge was deleted. */
    private Optional<Boolean> drawsOneWay = Optional.empty();

    private boolean wasDirected;

    EditGestures(ProblemTab tab) {
        this.tab = tab;
    }

    private GraphEdit edit() {
        return new GraphEdit(tab.setup());
    }

    boolean drawsOneWay() {
        Graph graph = edit().graph();
        wasDirected = graph.links().isEmpty() ? wasDirected : graph.isDirected();
        return drawsOneWay.orElse(wasDirected);
    }

    void setDrawsOneWay(boolean on) {
        drawsOneWay = Optional.of(on);
        tab.redraw();
    }

    private Diagram diagram() {
        return ((EdgeBoard) tab.board()).diagram();
    }

    private void apply(Supplier<Setup> change) {
        try {
            tab.change(change.get());
        } catch (BadInput e) {
            tab.complain(e);
        }
    }

    /** Undo may have taken the vertex away. */
    private OptionalInt held() {
        return held.stream().filter(vertex -> vertex < edit().graph().size()).findFirst();
    }

    /** Where a vertex would be put, on the board; empty if another is in the way. */
    private Optional<Point> freePlace(Point point) {
        Point spot = GraphEdit.toBoard(edit().snapped(GraphEdit.toPlace(point), held()));
        List<Point> dots = diagram().dots();
        boolean taken = IntStream.range(0, dots.size())
                .anyMatch(dot -> dot != held().orElse(-1)
                        && dots.get(dot).distanceTo(spot) < 2 * diagram().radius());
        return taken ? Optional.empty() : Optional.of(spot);
    }

    private OptionalInt vertexAt(Point point) {
        OptionalInt under = diagram().dotAt(point);
        // The keyboard's cursor keeps to the grid, and a small vertex may lie between its points.
        return under.isEmpty() && byKeyboard
                ? IntStream.range(0, diagram().dots().size())
                        .filter(dot ->
                                diagram().dots().get(dot).distanceTo(point) < 0.72 * Drawing.SIDE / GraphEdit.STEPS)
                        .findFirst()
                : under;
    }

    @Override
    public void hover(@Nullable Point point) {
        if (byKeyboard) {
            held = OptionalInt.empty();
        }
        byKeyboard = false;
        movePointer(point);
        tab.redraw();
    }

    private void movePointer(@Nullable Point point) {
        pointer = Optional.ofNullable(point);
        hasLeft = held.isPresent()
                && (hasLeft || (point != null && !vertexAt(point).equals(held)));
    }

    @Override
    public void press(Point point) {
        hover(point);
        choice().ifPresentOrElse(asked -> asked.edgeAt(point).ifPresent(this::delete), () -> pickUp(point));
        choice = Optional.empty();
    }

    private Optional<EdgeChoice> choice() {
        return choice.filter(any -> tab.board().equals(askedOn));
    }

    private void delete(Edge edge) {
        apply(() -> edit().parting(edge));
    }

    /** Takes hold of the vertex at a point, or else adds one there. */
    private void pickUp(Point point) {
        pressedAt = point;
        hasLeft = false;
        held = vertexAt(point);
        if (held.isEmpty()) {
            freePlace(point).ifPresent(spot -> apply(() -> edit().adding(GraphEdit.toPlace(spot))));
        }
    }

    @Override
    public void drag(Point point) {
        hover(point);
    }

    @Override
    public void release(Point point) {
        held().ifPresent(vertex -> {
            movePointer(point);
            OptionalInt onto = vertexAt(point);
            if (!hasLeft && point.distanceTo(pressedAt) <= LEAST_DRAG) {
                rename(vertex);
            } else if (onto.isPresent() && hasLeft) {
                apply(() -> edit().toggling(new Link(vertex, onto.getAsInt(), drawsOneWay())));
            } else {
                freePlace(point).ifPresent(spot -> apply(() -> edit().moving(vertex, GraphEdit.toPlace(spot))));
            }
        });
        held = OptionalInt.empty();
        tab.redraw();
    }

    private void rename(int vertex) {
        GraphEdit edit = edit();
        String name = edit.graph().names().get(vertex);
        tab.frontEnd()
                .askText(
                        Message.of("graph.edit.rename", name), name, typed -> tab.change(edit.renaming(vertex, typed)));
    }

    /** Deletes what is there. */
    @Override
    public void pressOther(Point point) {
        held = OptionalInt.empty();
        choice = Optional.empty();
        vertexAt(point).ifPresentOrElse(vertex -> apply(() -> edit().deleting(vertex)), () -> deleteEdgeAt(point));
    }

    private void deleteEdgeAt(Point point) {
        List<Edge> edges =
                diagram().loopAt(point).map(List::of).orElseGet(() -> diagram().edgesAt(point));
        // Any key dismisses the chips, so the keyboard takes the likeliest edge.
        if (edges.size() > 1 && !byKeyboard) {
            choice = Optional.of(EdgeChoice.among(edges, point, ((HasMarks) tab.question())::labelOf));
            askedOn = tab.board();
            tab.redraw();
        } else {
            edges.stream().findFirst().ifPresent(this::delete);
        }
    }

    @Override
    public boolean take(BoardKey key) {
        if (choice().isPresent()) {
            choice = Optional.empty();
            tab.redraw();
            return true;
        }
        Point at = pointer.orElse(GraphEdit.toBoard(new Point(0.5, 0.5)));
        switch (key) {
            case LEFT, RIGHT, UP, DOWN -> {
                Point steps = GraphEdit.toPlace(at)
                        .times(GraphEdit.STEPS)
                        .plus(key.direction().orElseThrow());
                byKeyboard = true;
                movePointer(GraphEdit.toBoard(new Point(onGrid(steps.x()), onGrid(steps.y()))));
            }
            case ENTER -> enter(at);
            case DELETE -> pointer.ifPresent(this::pressOther);
            case ESCAPE -> {
                tab.setEditsBoard(held().isPresent());
                held = OptionalInt.empty();
            }
        }
        tab.redraw();
        return true;
    }

    private static double onGrid(double steps) {
        return (double) Math.max(0, Math.min(GraphEdit.STEPS, Math.round(steps))) / GraphEdit.STEPS;
    }

    private void enter(Point at) {
        byKeyboard = true;
        pointer = Optional.of(at);
        if (held().isPresent()) {
            release(at);
        } else {
            pickUp(at);
        }
    }

    @Override
    public void decorate(Sketch sketch) {
        Diagram diagram = diagram();
        for (int at = 0; at < (GraphEdit.STEPS / 2 + 1) * (GraphEdit.STEPS / 2 + 1); at++) {
            int row = at / (GraphEdit.STEPS / 2 + 1);
            Point spot = GraphEdit.toBoard(new Point(at % (GraphEdit.STEPS / 2 + 1), row).times(2.0 / GraphEdit.STEPS));
            if (diagram.dotAt(spot).isEmpty()) {
                sketch.disc(spot, 1.2, Role.BORDER);
            }
        }
        held().ifPresent(vertex -> diagram.rim(sketch, vertex, 5, Role.SEEN_INK, 3));
        choice().ifPresentOrElse(
                        asked -> asked.draw(sketch, diagram, pointer.flatMap(asked::edgeAt)),
                        () -> pointer.ifPresent(point -> preview(sketch, diagram, point)));
    }

    /** Shows what letting go, or a click, would do. */
    private void preview(Sketch sketch, Diagram diagram, Point point) {
        OptionalInt over = vertexAt(point);
        if (over.isPresent()) {
            int onto = over.getAsInt();
            diagram.rim(sketch, onto, 5, Role.SEEN_INK, 1.5);
            held().stream()
                    .filter(vertex -> hasLeft)
                    .forEach(vertex -> sketch.line(
                            vertex == onto ? diagram.loop(onto) : diagram.line(vertex, onto),
                            wouldRemove(vertex, onto) ? Role.REFUSED : Role.SEEN_INK,
                            4));
        } else {
            freePlace(point).ifPresent(spot -> sketch.ring(spot, diagram.radius(), Role.OUTLINE, 1.5));
            held().ifPresent(vertex -> sketch.line(
                    Polyline.straight(diagram.dots().get(vertex), point), Role.SEEN_INK, 2, Shape.Dash.DOTTED));
            if (held().isEmpty()) {
                diagram.edgesAt(point)
                        .forEach(edge -> sketch.line(diagram.line(edge), Role.SEEN_INK, 2, Shape.Dash.DOTTED));
            }
        }
        if (byKeyboard) {
            sketch.cross(point, 5, Role.TEXT);
        }
    }

    private boolean wouldRemove(int from, int to) {
        Graph graph = edit().graph();
        return from == to ? graph.leads(from, to) : drawsOneWay() ? graph.hasOneWay(from, to) : graph.joins(from, to);
    }
}

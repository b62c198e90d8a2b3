package dfslab.ui.puzzles;

import dfslab.graph.Edge;
import dfslab.model.tab.Counts;
import dfslab.picture.FontSpec;
import dfslab.picture.Point;
import dfslab.picture.Polyline;
import dfslab.picture.Role;
import dfslab.picture.Shape;
import dfslab.picture.Sketch;
import dfslab.puzzle.Diagram;
import dfslab.puzzle.DotDrawing;
import dfslab.puzzle.Drawing;
import dfslab.puzzle.MarkedQuestion;
import dfslab.puzzle.Marks;
import dfslab.ui.pane.Context;
import dfslab.ui.pane.Gestures;
import dfslab.work.Urgency;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Marking edges: click one, drag from dot to dot, or click two dots. Hovering shows how many solutions would be left. */
class MarkGestures implements Gestures {
    private static final int NO_DOT = -1;

    protected final Context context;
    private int pressedDot = NO_DOT;
    private int firstDot = NO_DOT;
    private Optional<Edge> aimedAt = Optional.empty();
    private @Nullable Point dragTo;
    private Point tipAt = Point.ORIGIN;
    private @Nullable Drawing aimedOn;

    MarkGestures(Context context) {
        this.context = context;
    }

    private MarkedQuestion question() {
        return (MarkedQuestion) context.tab().question();
    }

    protected final Diagram diagram() {
        Diagram diagram = ((DotDrawing) context.tab().drawing()).diagram();
        if (!context.tab().drawing().equals(aimedOn)) {
            reset();
        }
        aimedOn = context.tab().drawing();
        return diagram;
    }

    @Override
    public final void reset() {
        pressedDot = NO_DOT;
        firstDot = NO_DOT;
        aimedAt = Optional.empty();
    }

    @Override
    public void hover(@Nullable Point point) {
        Optional<Edge> edge = point == null ? Optional.empty() : edgeFor(point, firstDot);
        if (point != null && !edge.equals(aimedAt)) {
            tipAt = point;
        }
        if (!edge.equals(aimedAt)) {
            aim(edge);
        }
    }

    /** The edge under the pointer; or, over a dot, the edge to it from the one that was chosen first. */
    private Optional<Edge> edgeFor(Point point, int from) {
        OptionalInt dot = diagram().dotAt(point);
        return dot.isEmpty() ? diagram().edgeAt(point) : edgeBetween(from, dot.getAsInt());
    }

    private Optional<Edge> edgeBetween(int one, int other) {
        return Optional.of(Edge.of(one, other)).filter(diagram().lines()::containsKey);
    }

    private void aim(Optional<Edge> edge) {
        aimedAt = edge;
        context.changed();
    }

    @Override
    public void press(Point point) {
        pressedDot = diagram().dotAt(point).orElse(NO_DOT);
        if (pressedDot == NO_DOT) {
            firstDot = NO_DOT;
            diagram().edgeAt(point).ifPresentOrElse(this::cycle, () -> aim(Optional.empty()));
        }
    }

    @Override
    public void drag(Point point) {
        if (pressedDot != NO_DOT) {
            dragTo = point;
            tipAt = point;
            aim(diagram().dotAt(point).isPresent() ? edgeFor(point, pressedDot) : Optional.empty());
        }
    }

    @Override
    public void release(Point point) {
        int dot = diagram().dotAt(point).orElse(NO_DOT);
        int from = pressedDot;
        pressedDot = NO_DOT;
        dragTo = null;
        aim(Optional.empty());
        if (from != NO_DOT && dot == from) {
            pick(dot);
        } else if (dot != NO_DOT) {
            edgeBetween(from, dot).ifPresent(this::cycle);
        }
    }

    /** The same dot was chosen twice. */
    protected void pickTwice(int dot) {}

    @Override
    public final boolean picks() {
        return true;
    }

    @Override
    public final void pick(int dot) {
        Optional<Edge> edge = edgeBetween(firstDot, dot);
        boolean again = firstDot == dot;
        firstDot = again || edge.isPresent() ? NO_DOT : dot;
        edge.ifPresent(this::cycle);
        if (again) {
            pickTwice(dot);
        }
        context.changed();
    }

    private void cycle(Edge edge) {
        context.tab().editor().ask(question().with(question().marks().cycled(edge)));
    }

    @Override
    public final void decorate(Sketch sketch) {
        Diagram diagram = diagram();
        IntStream.of(firstDot, pressedDot)
                .filter(dot -> dot != NO_DOT)
                .forEach(dot -> sketch.ring(diagram.dots().get(dot), diagram.radius() + 5, Role.SEEN_INK, 3));
        if (dragTo != null && pressedDot != NO_DOT && aimedAt.isEmpty()) {
            preview(sketch, Polyline.straight(diagram.dots().get(pressedDot), dragTo));
        }
        aimedAt.filter(diagram.lines()::containsKey).ifPresent(edge -> {
            preview(sketch, diagram.line(edge));
            tip(sketch, edge);
        });
    }

    private void preview(Sketch sketch, Polyline line) {
        double clear = (diagram().radius() + 4) / Math.max(1, line.span());
        if (clear < 0.5) {
            sketch.line(
                    new Polyline(IntStream.rangeClosed(0, 16)
                            .mapToObj(part -> line.at(clear + (1 - 2 * clear) * part / 16))
                            .toList()),
                    Role.SEEN_INK,
                    Math.min(5, 1 + diagram().radius() / 4),
                    Shape.Dash.DOTTED);
        }
    }

    private void tip(Sketch sketch, Edge edge) {
        Marks marks = question().marks();
        String key = marks.seen().contains(edge)
                ? "marks.tip-unseen"
                : marks.unseen().contains(edge) ? "marks.tip-clear" : "marks.tip-seen";
        String left = Counts.text(
                context.tab().counts().of(question().with(marks.cycled(edge)), Urgency.BOARD), Integer.MAX_VALUE);
        String text = context.kit().say(key, Marks.label(edge, question().notation()), left);
        FontSpec font = FontSpec.plain(14);
        double half = font.width(text) / 2 + 10;
        sketch.badge(
                text,
                new Point(
                        Math.max(half, Math.min(Drawing.SIDE - half, tipAt.x())),
                        tipAt.y() + (tipAt.y() < 50 ? 36 : -28)),
                font,
                Role.TEXT);
    }
}

package dfslab.problems.board;

import dfslab.engine.control.Gestures;
import dfslab.engine.control.ProblemTab;
import dfslab.engine.graph.Edge;
import dfslab.engine.marks.HasMarks;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Polyline;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Shape;
import dfslab.engine.picture.Sketch;
import dfslab.engine.question.Drawing;
import dfslab.engine.question.Question;
import dfslab.engine.text.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Marking edges: click one, drag from dot to dot, or click two dots. Hovering shows how many solutions use it. */
public class MarkGestures implements Gestures {
    private static final int NO_DOT = -1;

    protected final ProblemTab tab;
    private int pressedDot = NO_DOT;
    private int firstDot = NO_DOT;
    private int hoveredDot = NO_DOT;
    private Optional<Edge> aimedAt = Optional.empty();
    private @Nullable Point dragTo;
    private Point tipAt = Point.ORIGIN;
    private @Nullable Drawing aimedOn;

    public MarkGestures(ProblemTab tab) {
        this.tab = tab;
    }

    private HasMarks question() {
        return (HasMarks) tab.question();
    }

    protected final Diagram diagram() {
        Diagram diagram = ((EdgeBoard) tab.board()).diagram();
        if (!tab.board().equals(aimedOn)) {
            reset();
        }
        aimedOn = tab.board();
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
        int dot = point == null ? NO_DOT : diagram().dotAt(point).orElse(NO_DOT);
        if (dot != hoveredDot) {
            hoveredDot = dot;
            tab.redraw();
        }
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
        tab.redraw();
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
    public final Map<Integer, Point> targets() {
        List<Point> dots = diagram().dots();
        return IntStream.range(0, dots.size()).boxed().collect(Collectors.toMap(dot -> dot, dots::get));
    }

    @Override
    public final String nameOf(int dot) {
        return question().places().move(dot);
    }

    /** What to say over a dot, which may be the one that was just picked. */
    protected Optional<Message> tipFor(int dot, boolean picked) {
        return Optional.empty();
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
        tab.redraw();
    }

    private void cycle(Edge edge) {
        tab.ask(question().clicking(edge));
    }

    @Override
    public final void decorate(Sketch sketch) {
        Diagram diagram = diagram();
        IntStream.of(firstDot, pressedDot)
                .filter(dot -> dot != NO_DOT)
                .forEach(dot -> diagram.rim(sketch, dot, 5, Role.SEEN_INK, 3));
        if (dragTo != null && pressedDot != NO_DOT && aimedAt.isEmpty()) {
            preview(sketch, Polyline.straight(diagram.dots().get(pressedDot), dragTo));
        }
        aimedAt.filter(diagram.lines()::containsKey).ifPresent(edge -> {
            preview(sketch, diagram.line(edge));
            Tips.draw(sketch, tab, Tips.about(edge, tab), tipAt);
        });
        if (aimedAt.isEmpty()
                && dragTo == null
                && hoveredDot != NO_DOT
                && hoveredDot < diagram.dots().size()) {
            Point dot = diagram.dots().get(hoveredDot);
            tipFor(hoveredDot, hoveredDot == firstDot)
                    .ifPresent(text -> Tips.draw(sketch, tab, text, dot.plus(0, 4 - diagram.radius())));
        }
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

    protected final String count(Question question) {
        return Tips.count(question, tab);
    }
}

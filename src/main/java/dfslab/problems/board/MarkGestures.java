package dfslab.problems.board;

import dfslab.engine.control.BoardKey;
import dfslab.engine.control.Gestures;
import dfslab.engine.control.ProblemTab;
import dfslab.engine.graph.Edge;
import dfslab.engine.marks.HasMarks;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Polyline;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Sketch;
import dfslab.engine.question.Drawing;
import dfslab.engine.question.Question;
import dfslab.engine.text.Message;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Marking edges: click one, drag from dot to dot, or click two dots. Hovering shows how many solutions use it. Where edges cross, a click
 * asks which one is meant.
 */
public class MarkGestures implements Gestures {
    private static final int NO_DOT = -1;

    protected final ProblemTab tab;
    private int pressedDot = NO_DOT;
    private int firstDot = NO_DOT;
    private int hoveredDot = NO_DOT;
    private List<Edge> aimedAt = List.of();
    private @Nullable EdgeChoice choice;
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
        aimedAt = List.of();
        choice = null;
    }

    @Override
    public void hover(@Nullable Point point) {
        int dot = point == null ? NO_DOT : diagram().dotAt(point).orElse(NO_DOT);
        if (dot != hoveredDot) {
            hoveredDot = dot;
            tab.redraw();
        }
        List<Edge> edges = point == null ? List.of() : edgesFor(point, firstDot);
        if (point != null && !edges.equals(aimedAt)) {
            tipAt = point;
        }
        if (!edges.equals(aimedAt)) {
            aim(edges);
        }
    }

    /** The edges under the pointer, or that of a chip; or, over a dot, the edge to it from the one that was chosen first. */
    private List<Edge> edgesFor(Point point, int from) {
        Diagram diagram = diagram();
        if (choice != null) {
            return choice.edgeAt(point).stream().toList();
        }
        OptionalInt dot = diagram.dotAt(point);
        if (dot.isPresent()) {
            return edgeBetween(from, dot.getAsInt()).stream().toList();
        }
        // There is nothing to choose between two edges that share a mark.
        Set<Edge> marks = new HashSet<>();
        return diagram.edgesAt(point).stream()
                .filter(edge -> marks.add(question().markOf(edge)))
                .toList();
    }

    private Optional<Edge> edgeBetween(int one, int other) {
        return Optional.of(Edge.of(one, other)).filter(diagram().lines()::containsKey);
    }

    private void aim(List<Edge> edges) {
        aimedAt = edges;
        tab.redraw();
    }

    /** Whether the next press picks one of several lines, whatever lies under their chips. */
    protected final boolean isChoosing() {
        return choice != null && tab.board().equals(aimedOn);
    }

    @Override
    public void press(Point point) {
        pressedDot = isChoosing() ? NO_DOT : diagram().dotAt(point).orElse(NO_DOT);
        if (pressedDot == NO_DOT) {
            List<Edge> edges = edgesFor(point, NO_DOT);
            firstDot = NO_DOT;
            choice = edges.size() > 1 ? EdgeChoice.among(edges, point, question()::labelOf) : null;
            aim(List.of());
            if (edges.size() == 1) {
                cycle(edges.get(0));
            }
        }
    }

    @Override
    public final boolean take(BoardKey key) {
        boolean dismisses = key == BoardKey.ESCAPE && isChoosing();
        if (dismisses) {
            reset();
            tab.redraw();
        }
        return dismisses;
    }

    @Override
    public void drag(Point point) {
        if (pressedDot != NO_DOT) {
            dragTo = point;
            tipAt = point;
            aim(diagram().dotAt(point).isPresent() ? edgesFor(point, pressedDot) : List.of());
        }
    }

    @Override
    public void release(Point point) {
        int dot = diagram().dotAt(point).orElse(NO_DOT);
        int from = pressedDot;
        pressedDot = NO_DOT;
        dragTo = null;
        aim(List.of());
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
        choice = null;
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
        if (choice != null) {
            choice.draw(sketch, diagram, aimedAt.stream().findFirst());
            aimedAt.forEach(edge -> Tips.draw(sketch, tab, Tips.about(edge, tab), tipAt));
            return;
        }
        IntStream.of(firstDot, pressedDot)
                .filter(dot -> dot != NO_DOT)
                .forEach(dot -> diagram.rim(sketch, dot, 5, Role.SEEN_INK, 3));
        if (dragTo != null && pressedDot != NO_DOT && aimedAt.isEmpty()) {
            diagram.trace(sketch, Polyline.straight(diagram.dots().get(pressedDot), dragTo));
        }
        if (!aimedAt.isEmpty()) {
            aimedAt.forEach(edge -> diagram.trace(sketch, diagram.line(edge)));
            Message tip = aimedAt.size() > 1 ? Message.of("marks.tip-crossing") : Tips.about(aimedAt.get(0), tab);
            Tips.draw(sketch, tab, tip, tipAt);
        }
        if (aimedAt.isEmpty()
                && dragTo == null
                && hoveredDot != NO_DOT
                && hoveredDot < diagram.dots().size()) {
            Point dot = diagram.dots().get(hoveredDot);
            tipFor(hoveredDot, hoveredDot == firstDot)
                    .ifPresent(text -> Tips.draw(sketch, tab, text, dot.plus(0, 4 - diagram.radius())));
        }
    }

    protected final String count(Question question) {
        return Tips.count(question, tab);
    }
}

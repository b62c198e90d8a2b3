package dfslab.problems.board;

import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Link;
import dfslab.engine.marks.Marks;
import dfslab.engine.marks.Usage;
import dfslab.engine.picture.FontSpec;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Polyline;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Shape;
import dfslab.engine.picture.Sketch;
import dfslab.engine.question.Moment;
import dfslab.engine.search.Path;
import dfslab.engine.search.Refusal;
import dfslab.engine.search.Step;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws a path over dots with marked edges: the lock's board, and any graph's. */
public class DotDrawing implements EdgeBoard {
    private static final double SMALLEST_NAME = 5;

    private final Diagram diagram;
    private final Marks marks;
    private final DotMarks dotMarks;
    private final boolean closes;
    private final double stroke;
    private final List<Shape> backdrop;

    /** @param closes whether a solution returns to its first dot */
    public DotDrawing(Diagram diagram, Marks marks, DotMarks dotMarks, boolean closes) {
        this.marks = marks;
        this.dotMarks = dotMarks;
        this.diagram = diagram;
        this.closes = closes;
        stroke = Math.max(1.2, Math.min(6, diagram.radius() * 0.3));
        Depth.Layers layers = diagram.depth().layers();
        layers.far.add(diagram.depth().ground());
        layers.near.inset(diagram.ground(), Point.ORIGIN, 1);
        backdrop = withMarksAndDots(layers);
    }

    private List<Shape> withMarksAndDots(Depth.Layers layers) {
        EdgeInk ink = new EdgeInk(stroke);
        marks.seen().forEach(edge -> ink.seen(layers.of(edge), diagram.line(edge)));
        marks.unseen()
                .forEach(edge -> ink.barred(
                        layers.of(edge),
                        diagram.line(edge),
                        diagram.line(edge).span() > 8 * diagram.radius() ? 0.36 : 0.5));
        diagram.signs().forEach(link -> sign(layers.of(link.edge()), link));
        dotMarks.used().forEach(dot -> diagram.fill(layers.of(dot), dot, 1.6 * stroke, Role.SEEN));
        IntStream.range(0, diagram.dots().size()).forEach(dot -> dot(layers.of(dot), dot, Role.BACKGROUND));
        dotMarks.avoided().forEach(dot -> strikeOut(layers.of(dot), dot));
        return layers.around(List.of());
    }

    private void sign(Sketch sketch, Link link) {
        double size = 1.5 * stroke;
        if (link.isLoop()) {
            sketch.line(diagram.loop(link.from()), Role.OUTLINE, 1.4);
        }
        if (link.oneWay()) {
            Polyline line = link.isLoop() ? diagram.loop(link.from()) : diagram.line(link.from(), link.to());
            sketch.arrow(line, diagram.headAt(line, link.to(), size), size, Role.MUTED);
        }
    }

    /** The width of a path. */
    protected final double stroke() {
        return stroke;
    }

    /** The board with some shapes on it. Those on the far side of a solid must not cover the dots in front. */
    protected final Picture boardWith(Depth.Layers layers) {
        Sketch front = new Sketch();
        if (!layers.far.shapes().isEmpty() || !layers.behind.shapes().isEmpty()) {
            IntStream.range(0, diagram.dots().size())
                    .filter(dot -> !diagram.depth().dots().contains(dot))
                    .forEach(dot -> dot(front, dot, Role.BACKGROUND));
        }
        return new Picture(SIDE, SIDE, backdrop, layers.around(front.shapes()));
    }

    protected final void strikeOut(Sketch sketch, int dot) {
        Point centre = diagram.dots().get(dot);
        double radius = diagram.radius();
        diagram.fill(sketch, dot, 0, Role.GUIDE);
        name(sketch, dot, Role.OUTLINE);
        diagram.rim(sketch, dot, 0, Role.MUTED, stroke / 2.5);
        sketch.line(
                Polyline.straight(centre.plus(-0.7 * radius, 0.7 * radius), centre.plus(0.7 * radius, -0.7 * radius)),
                Role.MUTED,
                stroke / 2.5);
    }

    @Override
    public Picture usage(Usage usage, Moment ready) {
        Depth.Layers layers = diagram.depth().layers();
        layers.far.add(diagram.depth().ground());
        layers.near.inset(diagram.ground(), diagram.depth().edges().isEmpty() ? 0.5 : 1);
        for (Sketch side : List.of(layers.far, layers.near)) {
            new EdgeInk(stroke)
                    .usage(
                            side,
                            diagram,
                            usage,
                            edge -> marks.seen().contains(edge)
                                    || !layers.of(edge).equals(side));
        }
        return new Picture(SIDE, SIDE, withMarksAndDots(layers), board(ready).shapes());
    }

    @Override
    public Diagram diagram() {
        return diagram;
    }

    @Override
    public Picture board(Moment moment) {
        Depth.Layers layers = diagram.depth().layers();
        Path settled = moment.settled();
        Path path = moment.path();
        for (int at = 1; at < settled.length(); at++) {
            move(
                    layers.of(path.get(at - 1), path.get(at)),
                    diagram.line(path.get(at - 1), path.get(at)),
                    1,
                    moment.role());
        }
        if (moment.kind() == Step.Kind.FOUND && closes) {
            move(
                    layers.of(path.last(), path.get(0)),
                    diagram.line(path.last(), path.get(0)),
                    moment.progress(),
                    Role.FOUND);
        } else if (settled.length() < path.length() && !settled.isEmpty()) {
            lastMove(layers.of(settled.last(), path.last()), diagram.line(settled.last(), path.last()), moment);
        }
        moment.refusal().filter(Refusal::losesSeenEdge).ifPresent(reason -> lost(layers.near, marks.lostBy(path)));
        BitSet stale = (BitSet) moment.visited().clone();
        moment.held().stream().forEach(stale::clear);
        stale.stream().forEach(dot -> dot(layers.of(dot), dot, Role.MUTED));
        if (settled.length() < path.length() && !stale.get(path.last()) && !settled.contains(path.last())) {
            dot(layers.of(path.last()), path.last(), Role.BACKGROUND);
        }
        settled.stream().forEach(dot -> dot(layers.of(dot), dot, moment.role()));
        if (!settled.isEmpty()) {
            halo(layers.near, moment.kind() == Step.Kind.FOUND && closes ? path.get(0) : settled.last(), moment.role());
        }
        if (moment.kind() == Step.Kind.REFUSE) {
            refusal(layers.near, moment);
        }
        return boardWith(layers);
    }

    /** A seen edge that a move would leave behind. */
    private void lost(Sketch sketch, Edge edge) {
        sketch.line(diagram.line(edge), Role.TWIN, stroke, Shape.Dash.DOTTED);
        dot(sketch, edge.low(), Role.BACKGROUND);
        dot(sketch, edge.high(), Role.BACKGROUND);
    }

    protected final void move(Sketch sketch, Polyline line, double extent, Role role) {
        sketch.line(line.upTo(extent), role, stroke);
        // Off the middle, where edges tend to cross, if there is room.
        double at = line.span() > 8 * diagram.radius() ? 0.6 : 0.5;
        if (extent > at && line.span() > 2 * diagram.radius() + 3 * stroke) {
            sketch.arrow(line, at, 1.9 * stroke, role);
        }
    }

    private void lastMove(Sketch sketch, Polyline line, Moment moment) {
        if (moment.kind() == Step.Kind.REFUSE) {
            if (!turnsBack(moment)) {
                sketch.line(line.upTo(moment.progress()), Role.REFUSED, stroke / 2, Shape.Dash.DASHED);
            }
            return;
        }
        if (moment.kind() == Step.Kind.LEAVE) {
            sketch.line(line, Role.MUTED, stroke / 2, Shape.Dash.DOTTED);
            sketch.arrow(line.reversed(), 0.5, 1.5 * stroke, Role.MUTED);
        }
        if (moment.extent() > 0) {
            move(sketch, line, moment.extent(), Role.PATH);
        }
    }

    /** A refused move back along the path's last edge is shown at its dot: a cross on that edge would seem to delete it. */
    private static boolean turnsBack(Moment moment) {
        Path path = moment.path();
        return path.length() > 2 && path.last() == path.get(path.length() - 3);
    }

    private void refusal(Sketch sketch, Moment moment) {
        if (moment.progress() < 0.5) {
            return;
        }
        Path settled = moment.settled();
        int dot = moment.path().last();
        halo(sketch, dot, Role.REFUSED);
        Point corner = diagram.dots().get(dot).plus(diagram.radius(), -diagram.radius());
        Point at = settled.isEmpty() || settled.last() == dot || turnsBack(moment)
                ? corner
                : diagram.line(settled.last(), dot).at(0.5);
        sketch.refusal(at, 1.1 * stroke);
    }

    protected final void dot(Sketch sketch, int dot, Role fill) {
        if (diagram.depth().dots().contains(dot) && fill != Role.PIECE) {
            farDot(sketch, dot, fill);
            return;
        }
        boolean open = fill == Role.BACKGROUND || fill == Role.PIECE;
        diagram.fill(sketch, dot, 0, fill);
        diagram.rim(sketch, dot, 0, open ? Role.OUTLINE : fill, Math.min(1.5, diagram.radius() / 4));
        name(sketch, dot, open ? Role.TEXT : Role.BACKGROUND);
    }

    private void name(Sketch sketch, int dot, Role role) {
        if (diagram.font().size() >= SMALLEST_NAME) {
            sketch.centre(
                    Diagram.shortened(diagram.names().get(dot)), diagram.dots().get(dot), diagram.font(), role);
        }
    }

    private void farDot(Sketch sketch, int dot, Role fill) {
        Point centre = diagram.dots().get(dot);
        double radius = 0.8 * diagram.radius();
        String name = FontSpec.plain(radius * 0.6).clip(diagram.names().get(dot), 1.8 * radius);
        sketch.disc(
                centre,
                radius,
                fill == Role.PATH
                        ? Role.HIGHLIGHT
                        : fill == Role.FOUND ? Role.FOUND_GROUND : fill == Role.MUTED ? Role.GUIDE : fill);
        sketch.ring(centre, radius, fill == Role.BACKGROUND ? Role.BORDER : fill, 1);
        sketch.centre(
                name,
                centre,
                FontSpec.plain(radius).fitting(name, 1.8 * radius),
                fill == Role.BACKGROUND ? Role.OUTLINE : fill);
    }

    protected final void halo(Sketch sketch, int dot, Role role) {
        diagram.rim(sketch, dot, stroke, role, Math.max(1, stroke / 3));
    }

    @Override
    public Picture thumbnail(Path path) {
        Sketch sketch = new Sketch();
        double width = Math.max(3, Math.min(16, 1.1 * diagram.radius()));
        if (!closes || path.length() < diagram.dots().size()) {
            diagram.dots().forEach(dot -> sketch.disc(dot, width * 0.8, Role.BORDER));
        }
        boolean closed = closes && path.length() == diagram.dots().size();
        List<Point> corners = (closed ? path.plus(path.get(0)) : path)
                .stream().mapToObj(diagram.dots()::get).toList();
        List<Point> drawn = new ArrayList<>(corners.subList(0, Math.min(1, corners.size())));
        for (int at = 1; at < corners.size(); at++) {
            List<Point> points =
                    diagram.line(path.get(at - 1), path.get(at % path.length())).points();
            drawn.addAll(points.subList(1, points.size()));
        }
        sketch.line(new Polyline(drawn), Role.PATH, width);
        if (!path.isEmpty()) {
            sketch.disc(corners.get(0), 1.7 * width, Role.PATH);
        }
        if (closed) {
            sketch.arrow(Polyline.straight(corners.get(0), corners.get(1)), 0.6, 2 * width, Role.PATH);
        }
        return sketch.picture(SIDE, SIDE);
    }

    @Override
    public Map<Integer, Point> targets(Path path) {
        return IntStream.range(0, diagram.dots().size())
                .boxed()
                .collect(Collectors.toMap(dot -> dot, diagram.dots()::get));
    }

    @Override
    public OptionalInt moveAt(Path path, Point point) {
        OptionalInt under = diagram.dotAt(point);
        return under.isPresent() ? under : EdgeBoard.super.moveAt(path, point);
    }

    @Override
    public void ringAround(Sketch sketch, Point target, Role role) {
        diagram.dotAt(target).ifPresent(dot -> diagram.rim(sketch, dot, stroke, role, 2));
    }

    @Override
    public double hintOffset(Point target) {
        // The tag overlaps its own dot, so that it cannot seem to belong to the next one.
        return (1.35 * diagram.radius() + 1) * (target.y() < 1.35 * diagram.radius() + 12 ? 1 : -1);
    }

    @Override
    public double reach() {
        return Math.max(6, diagram.radius() * 1.15);
    }

    @Override
    public Optional<Polyline> lineOf(Path path, int move) {
        return Optional.of(path).filter(any -> !path.isEmpty()).map(any -> {
            Polyline line = diagram.line(path.last(), move);
            double inset = Math.min(0.4, (diagram.radius() + stroke) / line.span());
            return line.upTo(1 - inset).reversed().upTo(1 - inset / (1 - inset)).reversed();
        });
    }
}

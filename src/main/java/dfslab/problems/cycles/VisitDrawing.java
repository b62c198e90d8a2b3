package dfslab.problems.cycles;

import dfslab.engine.graph.DepthFirstTree;
import dfslab.engine.graph.Edge;
import dfslab.engine.picture.Box;
import dfslab.engine.picture.FontSpec;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Polyline;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Shape;
import dfslab.engine.picture.Sketch;
import dfslab.engine.question.Moment;
import dfslab.engine.search.Path;
import dfslab.engine.search.Step;
import dfslab.problems.board.Depth;
import dfslab.problems.board.Diagram;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Plain DFS: its tree as it grows, its back edges, and each vertex's times of discovery and finish. A vertex on the stack has
 * the path's colour, a finished one the solutions', and one that cannot be reached is struck out at the end.
 */
final class VisitDrawing extends GraphDrawing {
    private static final double SMALLEST_WITH_TIMES = 8;

    /** A tick of the clock takes this share of the time in which a route is drawn, up to {@link #SLOWEST} in all. */
    private static final double PACE_PER_TICK = 0.6;

    private static final double SLOWEST = 14;

    private final DepthFirstTree search;

    VisitDrawing(CyclesQuestion question, GraphAppearance appearance, Diagram diagram) {
        super(question, appearance, diagram);
        search = question.visit();
    }

    @Override
    public Picture board(Moment moment) {
        if (moment.step()
                .filter(step -> step.call().state() instanceof VisitRules.Chosen)
                .isPresent()) {
            DepthFirstTree chosen = DepthFirstTree.following(
                    question.open(), moment.held().stream().toArray());
            return withRefusal(at(chosen, chosen.clock(), -1), moment);
        }
        Path path = moment.path();
        return switch (moment.kind()) {
            case READY -> super.board(moment);
            case ENTER -> at(search, search.discovered(path.last()) - 1 + moment.progress(), -1);
            case FOUND -> at(search, search.discovered(path.last()), -1);
            case LEAVE ->
                at(
                        search,
                        search.finished(path.last()) - 1 + moment.progress(),
                        diagram().dots().size());
            case REFUSE ->
                withRefusal(at(search, search.looksAt(path.get(path.length() - 2), path.last()), path.last()), moment);
        };
    }

    private Picture withRefusal(Picture picture, Moment moment) {
        Sketch sketch = new Sketch();
        moment.refusal().ifPresent(refusal -> halo(sketch, moment.path().last(), Role.REFUSED));
        return picture.with(sketch.shapes());
    }

    @Override
    public Picture solution(Path path, double fraction) {
        return at(search, fraction * search.clock(), diagram().dots().size());
    }

    @Override
    public Picture result(Step found) {
        return solution(found.path(), 1);
    }

    @Override
    public double pace() {
        return Math.min(SLOWEST, PACE_PER_TICK * search.clock());
    }

    /** @param lookedAt the highest neighbour that has been looked at since the clock last ticked */
    private Picture at(DepthFirstTree tree, double clock, int lookedAt) {
        int now = (int) clock;
        Depth.Layers layers = diagram().depth().layers();
        for (Edge edge : question.open().edges()) {
            int upper = tree.discovered(edge.low()) < tree.discovered(edge.high()) ? edge.low() : edge.high();
            int lower = edge.other(upper);
            if (tree.isTreeEdge(edge) && clock > tree.discovered(lower) - 1) {
                move(
                        layers.of(edge),
                        diagram().line(upper, lower),
                        clock - tree.discovered(lower) + 1,
                        roleOf(tree, lower, now));
            } else if (tree.discovered(lower) <= now && !tree.isTreeEdge(edge)) {
                int met = tree.looksAt(lower, upper);
                if (met < now || (met == now && upper <= lookedAt)) {
                    backEdge(layers.of(edge), diagram().line(lower, upper));
                }
            }
        }
        boolean complete = tree.active() == DepthFirstTree.NONE
                && now >= tree.discovered(tree.order().get(tree.order().size() - 1));
        int deepest = DepthFirstTree.NONE;
        for (int vertex : tree.order()) {
            dot(
                    layers.of(vertex),
                    vertex,
                    tree.discovered(vertex) <= now ? roleOf(tree, vertex, now) : Role.BACKGROUND);
            deepest = tree.discovered(vertex) <= now && now < tree.finished(vertex) ? vertex : deepest;
        }
        if (deepest != DepthFirstTree.NONE) {
            halo(layers.near, deepest, Role.PATH);
        }
        Arrays.stream(tree.rest()).filter(vertex -> complete).forEach(vertex -> strikeOut(layers.of(vertex), vertex));
        tree.order().stream()
                .filter(vertex -> tree.discovered(vertex) <= now && diagram().radius() >= SMALLEST_WITH_TIMES)
                .forEach(vertex -> times(
                        layers.of(vertex),
                        vertex,
                        tree.discovered(vertex) + "/" + (tree.finished(vertex) <= now ? tree.finished(vertex) : "")));
        return boardWith(layers);
    }

    private static Role roleOf(DepthFirstTree tree, int vertex, int now) {
        return tree.finished(vertex) <= now ? Role.FOUND : Role.PATH;
    }

    private void backEdge(Sketch sketch, Polyline line) {
        sketch.line(line, Role.BACKGROUND, stroke() / 2);
        sketch.line(line, Role.TWIN, stroke() / 2, Shape.Dash.DASHED);
        sketch.arrow(line, 0.55, 1.4 * stroke(), Role.TWIN);
    }

    /** The label goes where it is furthest from the vertex's edges, and still on the board. */
    private void times(Sketch sketch, int vertex, String text) {
        Point centre = diagram().dots().get(vertex);
        FontSpec font = FontSpec.bold(Math.max(8, diagram().radius() * 0.74));
        Point reach = new Point(font.width("00/00") / 2, font.size() * 0.6);
        Box board = new Box(reach.x(), reach.y(), SIDE - 2 * reach.x(), SIDE - 2 * reach.y());
        List<Polyline> edges = question.graph()
                .neighbours(vertex)
                .mapToObj(other -> diagram().line(vertex, other))
                .toList();
        double clear = diagram().radius() + stroke() + 1;
        Point at = IntStream.range(0, 16)
                .mapToObj(turn -> Point.onCircle(1, turn, 16))
                .map(way -> centre.plus(way.x() * (clear + reach.x()), way.y() * (clear + reach.y())))
                .filter(board::contains)
                .max(Comparator.comparingDouble(spot -> edges.stream()
                                .mapToDouble(line -> line.distanceTo(spot))
                                .min()
                                .orElse(0)
                        / spot.distanceTo(centre)))
                .orElse(centre);
        // A short label moves up to its vertex.
        double slack = (reach.x() - font.width(text) / 2) * (at.x() - centre.x()) / (clear + reach.x());
        sketch.centre(
                text, at.plus(-slack, 0), font, diagram().depth().dots().contains(vertex) ? Role.OUTLINE : Role.TEXT);
    }

    @Override
    Picture flatThumbnail(Path path) {
        Sketch sketch = new Sketch();
        double width = Math.max(3, Math.min(16, 1.1 * diagram().radius()));
        diagram().dots().forEach(dot -> sketch.disc(dot, width * 0.8, Role.BORDER));
        question.edges().stream()
                .filter(search::isTreeEdge)
                .forEach(edge -> sketch.line(diagram().line(edge), Role.PATH, width));
        sketch.disc(diagram().dots().get(question.start()), 1.7 * width, Role.PATH);
        return sketch.picture(SIDE, SIDE);
    }
}

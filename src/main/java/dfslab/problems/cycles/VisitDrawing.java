package dfslab.problems.cycles;

import dfslab.engine.graph.DepthFirstTree;
import dfslab.engine.picture.Box;
import dfslab.engine.picture.FontSpec;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Polyline;
import dfslab.engine.picture.Role;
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
import java.util.stream.Stream;

/**
 * Plain DFS: its edges by class as they are met, and each vertex's times of discovery and finish. A vertex on the stack has the
 * path's colour, a finished one is grey, and one that cannot be reached is struck out at the end.
 */
final class VisitDrawing extends GraphDrawing {
    private static final double SMALLEST_WITH_TIMES = 8;
    /** A tick of the clock takes this share of the time in which a route is drawn, up to {@link #SLOWEST} in all. */
    private static final double PACE_PER_TICK = 0.6;

    private static final double SLOWEST = 14;
    private static final int ALL_TURNS = Integer.MAX_VALUE;

    private final DepthFirstTree search;
    private final VisitTable table;

    VisitDrawing(CyclesQuestion question, GraphAppearance appearance, Diagram diagram) {
        super(question, appearance, diagram);
        search = question.visit();
        table = new VisitTable(question);
    }

    @Override
    public Picture onPaper(Moment moment) {
        return super.board(moment);
    }

    @Override
    public Picture board(Moment moment) {
        Path path = moment.path();
        if (moment.kind() == Step.Kind.READY || question.tactics().isFaulty()) {
            return table.under(super.board(moment), search, List.of(), 0, moment);
        }
        if (moment.step()
                .filter(step -> step.call().state() instanceof VisitRules.Chosen)
                .isPresent()) {
            DepthFirstTree chosen = DepthFirstTree.following(
                    question.visitRules(), moment.held().stream().toArray());
            return at(chosen, chosen.clock(), ALL_TURNS, moment);
        }
        return switch (moment.kind()) {
            case READY, FOUND -> at(search, search.discovered(path.last()), -1, moment);
            case ENTER ->
                at(
                        search,
                        search.discovered(path.last()) - 1 + moment.progress(),
                        moment.progress() < 1 ? ALL_TURNS : -1,
                        moment);
            case LEAVE ->
                at(
                        search,
                        search.finished(path.last()) - 1 + moment.progress(),
                        moment.progress() < 1 ? ALL_TURNS : -1,
                        moment);
            case REFUSE -> refused(moment, moment.step().orElseThrow());
        };
    }

    private Picture refused(Moment moment, Step step) {
        // A forest's outer loop refuses a vertex once the trees before it are finished.
        int time = step.call().depth() == 0
                ? 2 * step.visited().cardinality()
                : search.timeOfTurn(step.call().move(), step.turn());
        return at(search, time, step.turn(), moment);
    }

    @Override
    public Picture solution(Path path, double fraction) {
        return question.tactics().isFaulty()
                ? super.solution(path, fraction)
                : at(search, fraction * search.clock(), ALL_TURNS, Moment.drawing(Path.EMPTY, 1));
    }

    @Override
    public Picture result(Step found) {
        return solution(found.path(), 1);
    }

    @Override
    public double pace() {
        return Math.min(SLOWEST, PACE_PER_TICK * search.clock());
    }

    /** @param turn the last turn that the active vertex has taken since the clock last ticked */
    private Picture at(DepthFirstTree tree, double clock, int turn, Moment moment) {
        int now = (int) clock;
        Depth.Layers layers = diagram().depth().layers();
        List<DepthFirstTree.Meeting> met = tree.meetings().stream()
                .filter(edge -> edge.edgeClass() == DepthFirstTree.EdgeClass.TREE
                        ? edge.time() < clock
                        : edge.time() < now || (edge.time() == now && edge.turn() <= turn))
                .toList();
        for (DepthFirstTree.Meeting edge : met) {
            Polyline line = lineOf(edge);
            double grown = edge.edgeClass() == DepthFirstTree.EdgeClass.TREE ? Math.min(1, clock - edge.time()) : 1;
            VisitTable.edge(
                    layers.of(edge.from(), edge.to()),
                    line.upTo(grown),
                    edge.edgeClass(),
                    stroke(),
                    edge.from() == edge.to() ? 0.5 : diagram().headAt(line, 1.7 * stroke()));
        }
        List<Integer> discovered = tree.order().stream()
                .filter(vertex -> tree.discovered(vertex) <= now)
                .toList();
        tree.order()
                .forEach(vertex -> dot(
                        layers.of(vertex),
                        vertex,
                        tree.discovered(vertex) <= now ? roleOf(tree, vertex, now) : Role.BACKGROUND));
        Arrays.stream(tree.rest()).forEach(vertex -> {
            if (tree.isComplete() && discovered.size() == tree.order().size()) {
                strikeOut(layers.of(vertex), vertex);
            } else {
                dot(layers.of(vertex), vertex, Role.BACKGROUND);
            }
        });
        discovered.stream()
                .filter(vertex -> now < tree.finished(vertex))
                .reduce((outer, inner) -> inner)
                .ifPresent(vertex -> halo(layers.near, vertex, Role.PATH));
        moment.refusal().ifPresent(refusal -> halo(layers.near, moment.path().last(), Role.REFUSED));
        if (diagram().radius() >= SMALLEST_WITH_TIMES) {
            discovered.forEach(vertex -> times(
                    layers.of(vertex),
                    vertex,
                    tree.discovered(vertex) + "/" + (tree.finished(vertex) <= now ? tree.finished(vertex) : "")));
        }
        return table.under(boardWith(layers), tree, met, now, moment);
    }

    private static Role roleOf(DepthFirstTree tree, int vertex, int now) {
        return tree.finished(vertex) <= now ? Role.MUTED : Role.PATH;
    }

    /** An edge that is not in the tree bends aside if another one runs the opposite way. */
    private Polyline lineOf(DepthFirstTree.Meeting edge) {
        if (edge.from() == edge.to()) {
            return diagram().loop(edge.from());
        }
        Polyline line = diagram().line(edge.from(), edge.to());
        Point along = line.at(1).minus(line.at(0)).times(3.5 * stroke() / Math.max(1, line.span()));
        return edge.edgeClass() != DepthFirstTree.EdgeClass.TREE
                        && question.graph().hasOneWay(edge.to(), edge.from())
                ? Polyline.arc(line.at(0), line.at(1), new Point(-along.y(), along.x()))
                : line;
    }

    /** The label goes where it is furthest from the vertex's edges, and still on the board. */
    private void times(Sketch sketch, int vertex, String text) {
        Point centre = diagram().dots().get(vertex);
        FontSpec font = FontSpec.bold(Math.max(8, diagram().radius() * 0.74));
        Point reach = new Point(font.width("00/00") / 2, font.size() * 0.6);
        Box board = new Box(reach.x(), reach.y(), SIDE - 2 * reach.x(), SIDE - 2 * reach.y());
        List<Polyline> edges = Stream.concat(
                        question.graph()
                                .neighbours(vertex)
                                .mapToObj(other -> diagram().line(vertex, other)),
                        question.graph().leads(vertex, vertex)
                                ? Stream.of(diagram().loop(vertex))
                                : Stream.empty())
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
        question.edgesOf(path).stream()
                .sorted()
                .forEach(edge -> sketch.line(diagram().line(edge), Role.PATH, width));
        sketch.disc(diagram().dots().get(question.start()), 1.7 * width, Role.PATH);
        return sketch.picture(SIDE, SIDE);
    }
}

package dfslab.problems.dfs;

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
import dfslab.engine.traversal.Snapshot;
import dfslab.engine.traversal.TraversalInk;
import dfslab.problems.board.Depth;
import dfslab.problems.board.Diagram;
import dfslab.problems.graph.GraphAppearance;
import dfslab.problems.graph.GraphDrawing;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Plain DFS: its edges by class as they are met, and each vertex's times of discovery and finish. A vertex on the stack has the
 * path's colour, a finished one is grey, and one that cannot be reached is struck out at the end.
 */
final class DfsDrawing extends GraphDrawing {
    private static final double SMALLEST_WITH_TIMES = 8;

    /** A tick of the clock takes this share of the time in which a route is drawn, up to {@link #SLOWEST} in all. */
    private static final double PACE_PER_TICK = 0.6;

    private static final double SLOWEST = 14;

    private final DfsQuestion question;
    private final DepthFirstTree search;
    private final DfsNotes notes;

    DfsDrawing(DfsQuestion question, GraphAppearance appearance, Diagram diagram) {
        super(question, appearance, diagram, false);
        this.question = question;
        search = question.tree();
        notes = new DfsNotes(question);
    }

    @Override
    public Picture onPaper(Moment moment) {
        return super.board(moment);
    }

    @Override
    public Picture board(Moment moment) {
        Optional<Snapshot> snapshot = moment.step().flatMap(step -> Snapshot.of(step, moment.progress()));
        Optional<Step> refusal = moment.step().filter(step -> moment.refusal().isPresent() && !step.isLast());
        return snapshot.map(now -> drawn(now, refusal))
                .orElseGet(() -> super.board(moment))
                .withNotes(notes.at(snapshot, moment.step()));
    }

    @Override
    public Picture solution(Path path, double fraction) {
        Snapshot now = Snapshot.at(search, fraction * search.clock());
        return question.tactics().isFaulty()
                ? super.solution(path, fraction).withNotes(notes.at(Optional.empty(), Optional.empty()))
                : drawn(now, Optional.empty()).withNotes(notes.at(Optional.of(now), Optional.empty()));
    }

    @Override
    public Picture result(Step found) {
        return solution(found.path(), 1);
    }

    @Override
    public double pace() {
        return Math.min(SLOWEST, PACE_PER_TICK * search.clock());
    }

    private Picture drawn(Snapshot now, Optional<Step> refusal) {
        DepthFirstTree tree = now.tree();
        Depth.Layers layers = diagram().depth().layers();
        for (DepthFirstTree.Meeting edge : now.met()) {
            Polyline line = lineOf(edge);
            double grown =
                    edge.edgeClass() == DepthFirstTree.EdgeClass.TREE ? Math.min(1, now.clock() - edge.time()) : 1;
            Polyline shown = line.upTo(grown);
            TraversalInk.edge(
                    layers.of(edge.from(), edge.to()),
                    shown,
                    edge.edgeClass(),
                    stroke(),
                    edge.from() == edge.to() ? 0.5 : diagram().headAt(line, edge.to(), 1.7 * stroke()));
        }
        List<Integer> discovered = now.discovered();
        boolean hasAll = tree.isComplete() && discovered.size() == tree.order().size();
        for (int vertex = 0; vertex < question.graph().size(); vertex++) {
            if (hasAll && !tree.isDiscovered(vertex)) {
                strikeOut(layers.of(vertex), vertex);
            } else {
                dot(
                        layers.of(vertex),
                        vertex,
                        now.isFinished(vertex) ? Role.MUTED : now.isDiscovered(vertex) ? Role.PATH : Role.BACKGROUND);
            }
        }
        now.active().ifPresent(vertex -> halo(layers.near, vertex, Role.PATH));
        refusal.ifPresent(step -> halo(layers.near, step.path().last(), Role.REFUSED));
        if (question.topic() == Topic.COMPONENTS) {
            return withComponents(now, layers);
        }
        discovered.forEach(vertex -> label(
                layers.of(vertex),
                vertex,
                tree.discovered(vertex) + "/" + (now.isFinished(vertex) ? tree.finished(vertex) : "")));
        return boardWith(layers);
    }

    /** Each vertex stands on the tint of its tree, and bears the tree's number in place of its times. */
    private Picture withComponents(Snapshot now, Depth.Layers layers) {
        Sketch ground = new Sketch();
        List<List<Integer>> trees = now.trees();
        double rim = 0.55 * diagram().radius();
        for (int index = 0; index < trees.size(); index++) {
            for (int vertex : trees.get(index)) {
                int parent = now.tree().parent(vertex);
                diagram().fill(ground, vertex, rim, TraversalInk.tint(index));
                if (parent != DepthFirstTree.NONE) {
                    ground.line(diagram().line(parent, vertex), TraversalInk.tint(index), 2 * rim + stroke());
                }
                label(layers.of(vertex), vertex, "#" + (index + 1));
            }
        }
        Picture board = boardWith(layers);
        ground.add(board.backdrop());
        return new Picture(SIDE, SIDE, ground.shapes(), board.shapes());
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
    private void label(Sketch sketch, int vertex, String text) {
        if (diagram().radius() < SMALLEST_WITH_TIMES) {
            return;
        }
        Point centre = diagram().dots().get(vertex);
        FontSpec font = FontSpec.bold(Math.max(8, Math.min(17, diagram().radius() * 0.8)));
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
                .map(way -> centre.plus(
                        way.x() * (clear + reach.x() + diagram().stretch(vertex)), way.y() * (clear + reach.y())))
                .filter(spot -> board.contains(spot) && diagram().distanceToRim(vertex, spot) > reach.y())
                .max(Comparator.comparingDouble(spot -> edges.stream()
                                .mapToDouble(line -> line.distanceTo(spot))
                                .min()
                                .orElse(1)
                        / spot.distanceTo(centre)))
                .orElse(centre);
        // A short label moves up to its vertex.
        double slack = (reach.x() - font.width(text) / 2)
                * (at.x() - centre.x())
                / (clear + reach.x() + diagram().stretch(vertex));
        sketch.centre(
                text, at.plus(-slack, 0), font, diagram().depth().dots().contains(vertex) ? Role.OUTLINE : Role.TEXT);
    }

    @Override
    protected Picture flatThumbnail(Path path) {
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

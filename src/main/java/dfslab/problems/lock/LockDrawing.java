package dfslab.problems.lock;

import dfslab.engine.graph.Edge;
import dfslab.engine.marks.Marks;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Polyline;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Shape;
import dfslab.engine.picture.Sketch;
import dfslab.engine.search.Path;
import dfslab.engine.text.Size;
import dfslab.problems.board.Diagram;
import dfslab.problems.board.DotDrawing;
import dfslab.problems.board.DotMarks;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** The pad with every segment as a faint guide. A segment that passes over a dot is an arc, so that it can be told apart. */
final class LockDrawing extends DotDrawing {
    private static final Map<Pad, Diagram> DIAGRAMS = new ConcurrentHashMap<>();
    private static final Point MIDDLE = new Point(SIDE / 2, SIDE / 2);

    private final Pad pad;

    LockDrawing(Pad pad, Marks marks, DotMarks dots) {
        super(DIAGRAMS.computeIfAbsent(pad, LockDrawing::layOut), marks, dots, false);
        this.pad = pad;
    }

    private static Diagram layOut(Pad pad) {
        Size size = pad.size();
        int longSide = Math.max(size.rows(), size.columns());
        double spacing = Math.min(240, (SIDE - 116) / (longSide - 1));
        List<Point> dots = IntStream.range(0, pad.dots())
                .mapToObj(dot -> MIDDLE.plus(
                        new Point(pad.column(dot) - (size.columns() - 1) / 2.0, pad.row(dot) - (size.rows() - 1) / 2.0)
                                .times(spacing)))
                .toList();
        double radius = Math.max(12, Math.min(27, spacing * 0.18));
        Map<Edge, Polyline> lines = new TreeMap<>();
        Sketch guides = new Sketch();
        for (int low = 0; low < pad.dots(); low++) {
            for (int high = low + 1; high < pad.dots(); high++) {
                int passed = Integer.bitCount(pad.between(low, high));
                double bulge = Math.min(50, radius + spacing * (0.02 + 0.1 * passed));
                Polyline line = passed == 0
                        ? Polyline.straight(dots.get(low), dots.get(high))
                        : arc(dots.get(low), dots.get(high), bulge);
                lines.put(new Edge(low, high), line);
                guides.line(
                        line,
                        Role.GUIDE,
                        pad.dots() > 12 ? 1 : 1.6,
                        passed == 0 ? Shape.Dash.SOLID : Shape.Dash.DASHED);
            }
        }
        return new Diagram(
                IntStream.range(0, pad.dots()).mapToObj(pad::move).toList(), dots, radius, lines, guides.shapes());
    }

    /** Arcs bend away from the middle of the pad. */
    private static Polyline arc(Point from, Point to, double bulge) {
        Point aside = new Point(to.y() - from.y(), from.x() - to.x()).times(bulge / from.distanceTo(to));
        Point half = from.toward(to, 0.5);
        boolean outward =
                half.plus(aside).distanceTo(MIDDLE) >= half.minus(aside).distanceTo(MIDDLE) - 1e-6;
        return Polyline.arc(from, to, outward ? aside : aside.times(-1));
    }

    @Override
    public Path movesOnTheWay(Path path, int move) {
        if (path.isEmpty() || path.contains(move)) {
            return Path.EMPTY;
        }
        int passed = pad.between(path.last(), move);
        return Path.of(IntStream.range(0, pad.dots())
                .map(dot -> move > path.last() ? dot : pad.dots() - 1 - dot)
                .filter(dot -> (passed >> dot & 1) != 0 && !path.contains(dot))
                .toArray());
    }
}

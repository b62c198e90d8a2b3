package dfslab.engine.graph.layout;

import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Graph;
import dfslab.engine.picture.Point;
import dfslab.engine.search.Interrupts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Measures of a drawing with straight edges. */
final class Geometry {
    private Geometry() {}

    /** The same shape, as large as the unit square allows and centred in it. */
    static List<Point> fitted(List<Point> points) {
        double left = Double.MAX_VALUE;
        double top = Double.MAX_VALUE;
        double right = -Double.MAX_VALUE;
        double bottom = -Double.MAX_VALUE;
        for (Point point : points) {
            left = Math.min(left, point.x());
            right = Math.max(right, point.x());
            top = Math.min(top, point.y());
            bottom = Math.max(bottom, point.y());
        }
        double span = Math.max(right - left, bottom - top);
        Point centre = new Point((left + right) / 2, (top + bottom) / 2);
        List<Point> fitted = new ArrayList<>();
        for (Point point : points) {
            Point moved = point.minus(centre).times(span > 0 ? 1 / span : 0).plus(0.5, 0.5);
            fitted.add(new Point(clamped(moved.x()), clamped(moved.y())));
        }
        return fitted;
    }

    static double clamped(double fraction) {
        return fraction < 0 ? 0 : fraction > 1 ? 1 : fraction;
    }

    /** Whether rings within rings have shrunk to a point, as dozens of nested triangles do. */
    static boolean isCollapsed(Graph graph, List<Point> points) {
        return graph.edges().stream()
                .anyMatch(edge -> points.get(edge.low()).distanceTo(points.get(edge.high())) < 1e-10);
    }

    /** Twice the area of a triangle, with the sign of its direction. */
    static double turn(Point a, Point b, Point c) {
        return (b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x());
    }

    /** The number of pairs of edges that cross, counted no further than is asked. */
    static int crossings(Graph graph, List<Point> points, int enough) {
        record Segment(Edge edge, Point left, Point right) {}
        List<Segment> segments = graph.edges().stream()
                .map(edge -> {
                    Point low = points.get(edge.low());
                    Point high = points.get(edge.high());
                    return low.x() <= high.x() ? new Segment(edge, low, high) : new Segment(edge, high, low);
                })
                .sorted(Comparator.comparingDouble(segment -> segment.left().x()))
                .toList();
        int crossings = 0;
        for (int at = 0; at < segments.size() && crossings < enough; at++) {
            Interrupts.check();
            Segment one = segments.get(at);
            for (Segment other : segments.subList(at + 1, segments.size())) {
                if (other.left().x() > one.right().x()) {
                    break;
                }
                if (!one.edge().touches(other.edge().low())
                        && !one.edge().touches(other.edge().high())
                        && turn(one.left(), one.right(), other.left()) * turn(one.left(), one.right(), other.right())
                                < 0
                        && turn(other.left(), other.right(), one.left())
                                        * turn(other.left(), other.right(), one.right())
                                < 0) {
                    crossings++;
                }
            }
        }
        return crossings;
    }
}

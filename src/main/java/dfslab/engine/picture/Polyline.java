package dfslab.engine.picture;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** A line through points, along which things are measured and placed. */
public record Polyline(List<Point> points) {
    private static final int ARC_PIECES = 20;

    public static Polyline straight(Point from, Point to) {
        return new Polyline(List.of(from, to));
    }

    /** A parabola whose middle lies {@code bulge} away from the straight line's. */
    public static Polyline arc(Point from, Point to, Point bulge) {
        return new Polyline(IntStream.rangeClosed(0, ARC_PIECES)
                .mapToDouble(piece -> (double) piece / ARC_PIECES)
                .mapToObj(t -> from.toward(to, t).plus(bulge.times(4 * t * (1 - t))))
                .toList());
    }

    public Polyline reversed() {
        List<Point> reversed = new ArrayList<>(points);
        Collections.reverse(reversed);
        return new Polyline(reversed);
    }

    public Point at(double fraction) {
        double place = Math.max(0, Math.min(1, fraction)) * (points.size() - 1);
        int piece = Math.min((int) place, points.size() - 2);
        return points.get(piece).toward(points.get(piece + 1), place - piece);
    }

    /** The start of the trace, up to a fraction of it. */
    public Polyline upTo(double fraction) {
        if (fraction >= 1) {
            return this;
        }
        List<Point> start = new ArrayList<>(points.subList(0, (int) (fraction * (points.size() - 1)) + 1));
        // A last piece without length would give an arrowhead no direction.
        if (start.size() == 1 || start.get(start.size() - 1).distanceTo(at(fraction)) > 1e-6) {
            start.add(at(fraction));
        }
        return new Polyline(start);
    }

    /** The distance between the ends. */
    public double span() {
        return points.get(0).distanceTo(points.get(points.size() - 1));
    }

    public double distanceTo(Point point) {
        double nearest = Double.MAX_VALUE;
        for (int piece = 1; piece < points.size(); piece++) {
            Point from = points.get(piece - 1);
            Point along = points.get(piece).minus(from);
            Point arm = point.minus(from);
            double square = Math.max(1e-9, along.x() * along.x() + along.y() * along.y());
            double t = Math.max(0, Math.min(1, (arm.x() * along.x() + arm.y() * along.y()) / square));
            nearest = Math.min(nearest, point.distanceTo(from.plus(along.times(t))));
        }
        return nearest;
    }
}

package dfslab.engine.picture;

/** A place in a picture; y grows downward. */
public record Point(double x, double y) {
    public static final Point ORIGIN = new Point(0, 0);

    public Point plus(double dx, double dy) {
        return new Point(x + dx, y + dy);
    }

    public Point plus(Point other) {
        return plus(other.x, other.y);
    }

    public Point minus(Point other) {
        return plus(-other.x, -other.y);
    }

    public Point times(double factor) {
        return new Point(x * factor, y * factor);
    }

    /** The point that lies the given fraction of the way to another. */
    public Point toward(Point other, double fraction) {
        return plus(other.minus(this).times(fraction));
    }

    public double distanceTo(Point other) {
        return Math.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
    }

    /** This point turned clockwise about a centre. */
    public Point turned(Point centre, double radians) {
        Point arm = minus(centre);
        double cos = Math.cos(radians);
        double sin = Math.sin(radians);
        return centre.plus(arm.x * cos - arm.y * sin, arm.x * sin + arm.y * cos);
    }

    /** Corner {@code index} of a regular polygon about the origin, counted clockwise from the top. */
    public static Point onCircle(double radius, double index, int corners) {
        return new Point(0, -radius).turned(ORIGIN, 2 * Math.PI * index / corners);
    }
}

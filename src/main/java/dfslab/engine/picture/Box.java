package dfslab.engine.picture;

/** An upright rectangle. */
public record Box(double x, double y, double width, double height) {
    public static Box around(Point centre, double halfSide) {
        return new Box(centre.x() - halfSide, centre.y() - halfSide, 2 * halfSide, 2 * halfSide);
    }

    public boolean contains(Point point) {
        return point.x() >= x && point.x() < x + width && point.y() >= y && point.y() < y + height;
    }

    public Point centre() {
        return new Point(x + width / 2, y + height / 2);
    }

    /** This box with a margin on every side. */
    public Box grown(double margin) {
        return new Box(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
    }

    /** The smallest box that holds both. */
    public Box union(Box other) {
        double left = Math.min(x, other.x);
        double top = Math.min(y, other.y);
        return new Box(
                left,
                top,
                Math.max(x + width, other.x + other.width) - left,
                Math.max(y + height, other.y + other.height) - top);
    }

    /** The part that lies in both. The two must overlap. */
    public Box intersection(Box other) {
        double left = Math.max(x, other.x);
        double top = Math.max(y, other.y);
        return new Box(
                left,
                top,
                Math.min(x + width, other.x + other.width) - left,
                Math.min(y + height, other.y + other.height) - top);
    }
}

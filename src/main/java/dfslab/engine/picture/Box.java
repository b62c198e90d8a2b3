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
}

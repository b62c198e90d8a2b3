package dfslab.engine.graph.layout;

/** A place in space: x runs to the right, y down, and z toward the viewer. */
public record Vector(double x, double y, double z) {
    static final Vector ZERO = new Vector(0, 0, 0);

    Vector plus(Vector other) {
        return new Vector(x + other.x, y + other.y, z + other.z);
    }

    Vector times(double factor) {
        return new Vector(x * factor, y * factor, z * factor);
    }

    public double dot(Vector other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public Vector cross(Vector other) {
        return new Vector(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    public Vector unit() {
        return times(1 / Math.sqrt(dot(this)));
    }

    /** Turned about the upright axis, and then about the level one; in radians. */
    public Vector turned(double turn, double tilt) {
        double depth = z * Math.cos(turn) - x * Math.sin(turn);
        return new Vector(
                x * Math.cos(turn) + z * Math.sin(turn),
                y * Math.cos(tilt) + depth * Math.sin(tilt),
                depth * Math.cos(tilt) - y * Math.sin(tilt));
    }
}

package dfslab.teach.player;

/** A playing speed, in steps or solutions a second. */
public record Speed(double rate) {
    public static final Speed FLAT_OUT = new Speed(Double.POSITIVE_INFINITY);

    /** When a step is due, in seconds after the first. */
    public double secondsUntil(long step) {
        return step / rate;
    }
}

package dfslab.player;

import dfslab.text.Message;
import java.util.List;
import java.util.stream.DoubleStream;

/** A playing speed, in steps a second. */
public record Speed(double rate) {
    public static final Speed FLAT_OUT = new Speed(Double.POSITIVE_INFINITY);
    public static final Speed DEFAULT = new Speed(4);
    public static final List<Speed> ALL = DoubleStream.of(
                    0.5, 1, 2, 4, 10, 30, 100, 1_000, 10_000, 100_000, FLAT_OUT.rate)
            .mapToObj(Speed::new)
            .toList();

    /** The next speed up, or with -1 the next down. */
    public Speed shifted(int notches) {
        return ALL.get(Math.max(0, Math.min(ALL.size() - 1, ALL.indexOf(this) + notches)));
    }

    /** When a step is due, in seconds after the first. */
    public double secondsUntil(long step) {
        return step / rate;
    }

    public Message title() {
        if (equals(FLAT_OUT)) {
            return Message.of("speed.flat-out");
        }
        return rate < 1
                ? Message.of("speed.slow", Math.round(1 / rate))
                : Message.of(rate < 1_000 ? "speed.steps" : "speed.many", Math.round(rate));
    }
}

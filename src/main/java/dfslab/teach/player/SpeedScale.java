package dfslab.teach.player;

import dfslab.engine.text.Message;
import java.util.Arrays;
import java.util.List;

/** The speeds on offer. */
public enum SpeedScale {
    STEPS(4, 0.5, 1, 2, 4, 10, 30, 100, 1_000, 10_000, 100_000, Double.POSITIVE_INFINITY),
    SOLUTIONS(1, 0.2, 0.5, 1, 2, 5, 10, 30, 100);

    private final double usual;

    @SuppressWarnings("ImmutableEnumChecker") // It is made by toList.
    private final List<Speed> speeds;

    SpeedScale(double usual, double... rates) {
        this.usual = usual;
        speeds = Arrays.stream(rates).mapToObj(Speed::new).toList();
    }

    public Speed usual() {
        return new Speed(usual);
    }

    public List<Speed> speeds() {
        return speeds;
    }

    /** The next speed up, or with -1 the next down. */
    public Speed shifted(Speed speed, int notches) {
        return speeds.get(Math.max(0, Math.min(speeds.size() - 1, speeds.indexOf(speed) + notches)));
    }

    public Message title(Speed speed) {
        double rate = speed.rate();
        if (speed.equals(Speed.FLAT_OUT)) {
            return Message.of("speed.flat-out");
        }
        if (rate < 1) {
            return Message.of(this == STEPS ? "speed.slow" : "speed.slow-solutions", Math.round(1 / rate));
        }
        return Message.of(
                this == SOLUTIONS ? "speed.solutions" : rate < 1_000 ? "speed.steps" : "speed.many", Math.round(rate));
    }
}

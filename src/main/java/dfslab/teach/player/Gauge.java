package dfslab.teach.player;

import java.math.BigInteger;

/** Maps the numbers from 0 to any last one onto a slider or a scroll bar, whose doubles cannot tell them all apart. */
public record Gauge(BigInteger last) {
    private static final BigInteger FINEST = BigInteger.TEN.pow(15);

    private BigInteger ticks() {
        return last.min(FINEST);
    }

    public double max() {
        return ticks().doubleValue();
    }

    public double valueOf(BigInteger number) {
        return last.signum() == 0 ? 0 : number.multiply(ticks()).divide(last).doubleValue();
    }

    public BigInteger numberAt(double value) {
        return last.signum() == 0
                ? last
                : BigInteger.valueOf(Math.round(value))
                        .multiply(last)
                        .divide(ticks())
                        .min(last);
    }
}

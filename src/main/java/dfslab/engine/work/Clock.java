package dfslab.engine.work;

/** Time, in seconds. */
public interface Clock {
    double now();

    void sleep(double seconds) throws InterruptedException;

    /** Lets other threads, such as the one that draws, run first. */
    default void giveWay() {}
}

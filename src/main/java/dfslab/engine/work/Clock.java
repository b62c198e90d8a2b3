package dfslab.engine.work;

/** Time, in seconds. */
public interface Clock {
    double now();

    void sleep(double seconds) throws InterruptedException;

    /** Lets others, such as the thread that draws, run first. Only work that can go on from here after an interruption calls it, or sleeps. */
    default void giveWay() {}
}

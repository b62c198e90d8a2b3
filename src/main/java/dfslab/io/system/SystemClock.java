package dfslab.io.system;

import dfslab.engine.work.Clock;

/** The real time. */
public enum SystemClock implements Clock {
    INSTANCE;

    @Override
    public double now() {
        return System.nanoTime() / 1e9;
    }

    @Override
    public void sleep(double seconds) throws InterruptedException {
        Thread.sleep((long) Math.ceil(seconds * 1000));
    }

    @Override
    @SuppressWarnings("ThreadPriorityCheck") // It is only a hint, and nothing relies on it.
    public void giveWay() {
        Thread.yield();
    }
}

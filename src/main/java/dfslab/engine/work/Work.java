package dfslab.engine.work;

import dfslab.engine.search.Progress;

/** Long work. If it is interrupted for something more urgent, or its tab is hidden, it is run again later. */
public interface Work<T> {
    T run(Progress progress) throws InterruptedException;
}

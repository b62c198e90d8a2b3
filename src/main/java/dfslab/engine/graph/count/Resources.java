package dfslab.engine.graph.count;

import dfslab.engine.search.Progress;
import dfslab.engine.search.Workers;

/**
 * What one count may use.
 *
 * @param bytes the memory for its tables, at most {@link #MAX_BYTES}
 * @param threads how many threads share a large layer
 * @param largeLayer the number of states from which a layer is worth handing to those threads
 */
record Resources(long bytes, Workers workers, int threads, int largeLayer) {
    static final long MAX_BYTES = 2_000_000_000L;

    private static final int LARGE_LAYER = 8_192;

    /** Every thread reads the whole layer to find its share, so more of them would gain little. */
    private static final int MAX_THREADS = 4;

    static Resources of(Progress progress) {
        return new Resources(
                Math.min(MAX_BYTES, progress.memory()),
                progress.workers(),
                Math.min(MAX_THREADS, progress.workers().count()),
                LARGE_LAYER);
    }
}

package dfslab.engine.graph.count;

import dfslab.engine.search.Progress;
import java.math.BigInteger;

/** A path's end in a diagram of all the ways to go on. The diagram is trimmed as the path grows, so each move costs less. */
public final class GrowingPath {
    /** Trimming costs about two counts, and gains little until the solutions have dwindled by this many bits. */
    private static final int BITS_BETWEEN_TRIMS = 2;

    private final int end;
    private CycleDiagram diagram;
    private int bitsWhenTrimmed;

    public GrowingPath(CycleDiagram diagram, int end) {
        this(diagram, end, Integer.MAX_VALUE);
    }

    private GrowingPath(CycleDiagram diagram, int end, int bitsWhenTrimmed) {
        this.diagram = diagram;
        this.end = end;
        this.bitsWhenTrimmed = bitsWhenTrimmed;
    }

    public BigInteger size(Progress progress) {
        return diagram.size(progress);
    }

    public GrowingPath to(int vertex, Progress progress) {
        int bits = size(progress).bitLength();
        if (bits <= bitsWhenTrimmed - BITS_BETWEEN_TRIMS) {
            diagram = diagram.trimmed(progress);
            bitsWhenTrimmed = bits;
        }
        return new GrowingPath(diagram.through(end, vertex), vertex, bitsWhenTrimmed);
    }
}

package dfslab.engine.graph.count;

/** No order of the vertices was found that keeps the frontier small enough to count over. */
public final class FrontierTooWide extends RuntimeException {
    private static final long serialVersionUID = 1;

    public FrontierTooWide() {
        super("The graph has no known vertex order with a narrow frontier");
    }
}

package dfslab.engine.graph;

/** An edge as a text gives it: from one vertex to another, which may be the same. A two-way link can also be followed backwards. */
public record Link(int from, int to, boolean oneWay) {
    public Edge edge() {
        return Edge.of(from, to);
    }

    public Link reversed() {
        return new Link(to, from, oneWay);
    }

    public boolean isLoop() {
        return from == to;
    }
}

package dfslab.engine.graph.text;

/** The kinds of graph file. */
public enum GraphFormat {
    CONTEST,
    EDGES,
    ADJACENCY,
    HCP,
    DIMACS,
    /** Also sparse6. */
    GRAPH6,
    DOT,
    GRAPHML,
    GML
}

package dfslab.teach.mode;

import dfslab.engine.solve.Divergence;

/** How far the search for the first wrong step of a faulty search has come. */
public sealed interface BugSearch {
    record Pending() implements BugSearch {}

    /** The mistake changes nothing for this question, or there is no mistake. */
    record Harmless() implements BugSearch {}

    record Found(Divergence at) implements BugSearch {}
}

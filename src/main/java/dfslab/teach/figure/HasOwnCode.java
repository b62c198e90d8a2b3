package dfslab.teach.figure;

import dfslab.engine.question.Search;

/** A search that comes with its own code, in place of a problem's listing. Its tree matters more than its board. */
public interface HasOwnCode extends Search {
    CodeView code();
}

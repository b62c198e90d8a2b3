package dfslab.teach.scene;

/** What a small screen shows one at a time. */
public enum PagePane {
    BOARD,
    TREE,
    CODE,
    STACK,
    RESULTS,
    PRUNING
}

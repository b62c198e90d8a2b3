package dfslab.teach.scene;

public enum Mode {
    EXPLORE,
    WATCH,
    TRY,
    PREDICT
}

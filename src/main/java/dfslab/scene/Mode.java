package dfslab.scene;

public enum Mode {
    WATCH,
    TRY,
    PREDICT
}

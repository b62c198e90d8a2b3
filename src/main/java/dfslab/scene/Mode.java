package dfslab.scene;

public enum Mode {
    EXPLORE,
    WATCH,
    TRY,
    PREDICT
}

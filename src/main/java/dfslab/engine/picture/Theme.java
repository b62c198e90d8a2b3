package dfslab.engine.picture;

public enum Theme {
    LIGHT,
    DARK
}

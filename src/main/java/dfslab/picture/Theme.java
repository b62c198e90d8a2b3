package dfslab.picture;

public enum Theme {
    LIGHT,
    DARK
}

package dfslab.engine.question;

/** The user's choices that change how a board is drawn, and never what is searched. Each problem defines its own, if any. */
public interface Appearance {
    Appearance NONE = new Appearance() {};
}

package dfslab.engine.question;

/** What a tab holds: a question, and how it is drawn. */
public record Setup(Question question, Appearance appearance) {
    public static Setup of(Question question) {
        return new Setup(question, question instanceof HasBoard drawn ? drawn.usualAppearance() : Appearance.NONE);
    }

    /** Another question about the same board. */
    public Setup with(Question other) {
        return new Setup(other, appearance);
    }

    public Setup with(Appearance other) {
        return new Setup(question, other);
    }

    public Board draw() {
        return question instanceof HasBoard drawn ? drawn.draw(appearance) : new TreeBoard(question);
    }

    public boolean drawsInstantly() {
        return !(question instanceof HasBoard drawn) || drawn.drawsInstantly(appearance);
    }
}

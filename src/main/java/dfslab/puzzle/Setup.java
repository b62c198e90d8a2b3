package dfslab.puzzle;

/** What a board holds: a question, and how it is drawn. */
public record Setup(Question question, Appearance appearance) {
    public static Setup of(Question question) {
        return new Setup(question, Appearance.AUTOMATIC);
    }

    /** Another question about the same board. */
    public Setup with(Question other) {
        return new Setup(other, appearance);
    }

    public Setup with(Appearance other) {
        return new Setup(question, other);
    }

    public Drawing draw() {
        return question.type().draw(this);
    }

    public boolean drawsInstantly() {
        return question.type().drawsInstantly(this);
    }
}

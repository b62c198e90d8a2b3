package dfslab.engine.question;

/** A question, and how it is drawn. */
public record Setup(Question question, Appearance appearance) implements SearchSource {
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

    @Override
    public Search search() {
        return question;
    }

    @Override
    public Board draw() {
        return question instanceof HasBoard drawn ? drawn.draw(appearance) : new TreeBoard(question);
    }

    @Override
    public boolean drawsInstantly() {
        return !(question instanceof HasBoard drawn) || drawn.drawsInstantly(appearance);
    }
}

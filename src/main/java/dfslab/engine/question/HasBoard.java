package dfslab.engine.question;

/** A question that is drawn on a board of its own. Any other question is drawn as a {@link TreeBoard}. */
public interface HasBoard extends Question {
    Board draw(Appearance appearance);

    /** How the board looks until the user changes that. */
    default Appearance usualAppearance() {
        return Appearance.NONE;
    }

    /** False while {@link #draw} still has slow work to do, such as laying out a graph. */
    default boolean drawsInstantly(Appearance appearance) {
        return true;
    }
}

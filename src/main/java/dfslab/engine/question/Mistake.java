package dfslab.engine.question;

import java.util.Locale;

/** A bug that a search can be given. Each problem has an enum of its own ones. */
public interface Mistake {
    /** The mistakes that any problem can make. */
    enum Common implements Mistake {
        NO_UNMARK
    }

    String name();

    /** The mistake as {@code --mistake} takes it, and as the markers in a listing name it. */
    default String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}

package dfslab.engine.question;

import java.util.Optional;

/** Where the search of a tab or a scene comes from. A {@link Setup} of a question is one kind, and a recorded program is another. */
public interface SearchSource {
    Search search();

    /** This may take long, unless the source {@link #drawsInstantly}. */
    Drawing draw();

    default boolean drawsInstantly() {
        return true;
    }

    /** The question that is searched, if it is one. */
    default Optional<Question> asked() {
        return search() instanceof Question question ? Optional.of(question) : Optional.empty();
    }
}

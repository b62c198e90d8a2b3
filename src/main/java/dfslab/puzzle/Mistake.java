package dfslab.puzzle;

import dfslab.text.Message;
import java.util.Locale;

/** A bug that a search can be given. Each puzzle has an enum of its own ones. */
public interface Mistake {
    /** The mistakes that any puzzle can make. */
    enum Common implements Mistake {
        NO_UNMARK
    }

    String name();

    /** The mistake as {@code --mistake} takes it, and as the programs in {@code assets/programs} name it. */
    default String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    default Message title() {
        return Message.of("mistake." + word());
    }
}

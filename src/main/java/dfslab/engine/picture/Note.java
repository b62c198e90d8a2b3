package dfslab.engine.picture;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Words that belong to a board, such as a legend or a list of neighbours. They are not drawn into the picture, where they would shrink
 * with it. A front end lays them out as text.
 *
 * @param titleKey the key of the message that heads the note
 * @param inColumns whether the entries are lists, which stand in columns so that none seems to go on in the next
 */
public record Note(String titleKey, List<Entry> entries, boolean inColumns) {
    public Note(String titleKey, List<Entry> entries) {
        this(titleKey, entries, false);
    }

    /** Whether it explains the picture's signs. */
    public boolean isLegend() {
        return entries.stream().anyMatch(entry -> entry.words().get(0).style() == Style.TERM);
    }

    /** The width that each entry takes at least, in sizes of its type. */
    public double columnWidth() {
        return !inColumns
                ? 0
                : entries.stream()
                        .mapToDouble(entry -> entry.words().stream()
                                .mapToDouble(word -> FontSpec.plain(1).width(word.text()) + 0.45)
                                .sum())
                        .max()
                        .orElse(0);
    }

    /** Words that stay on one line if they can, perhaps after a sample of what they explain. */
    public record Entry(Optional<Picture> sample, List<Word> words) {
        public static Entry of(Word word) {
            return new Entry(Optional.empty(), List.of(word));
        }
    }

    public record Word(String text, Style style) {
        /** The text to show, given the message for each key. */
        public String textIn(UnaryOperator<String> say) {
            return style == Style.TERM ? say.apply(text) : text;
        }
    }

    /** What a word is. Each style has a colour for its letters, and one for the ground behind them. */
    public enum Style {
        /** The text is the key of a message. */
        TERM(Role.TEXT, Role.SURFACE),
        NAME(Role.TEXT, Role.SURFACE),
        /** The name that the rest of its entry belongs to. */
        HEAD(Role.MUTED, Role.SURFACE),
        /** What the search is working on. */
        CURRENT(Role.PATH, Role.HIGHLIGHT),
        TAKEN(Role.BACKGROUND, Role.PATH),
        REFUSED(Role.BACKGROUND, Role.REFUSED);

        private final Role ink;
        private final Role ground;

        Style(Role ink, Role ground) {
            this.ink = ink;
            this.ground = ground;
        }

        public Role ink() {
            return ink;
        }

        public Role ground() {
            return ground;
        }
    }
}

package dfslab.engine.control;

import dfslab.engine.option.OptionControl;
import dfslab.engine.option.StoredOption;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Point;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import dfslab.engine.search.Path;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A control beside the board, as data. A problem lists its controls anew for each frame, and the front end draws them.
 * A key names a control, and is also the key of its label.
 */
public sealed interface Control {
    String key();

    /**
     * One choice of a menu or of a group of radio buttons.
     *
     * @param id tells the choice from the others of its control
     * @param note stands beside a radio button, such as the count that the choice would give
     */
    record Item(String id, Message title, String note, boolean enabled, Runnable pick) {
        public Item(String id, Message title, Runnable pick) {
            this(id, title, "", true, pick);
        }
    }

    record Menu(String key, List<Item> items, Item selected) implements Control {}

    /** Radio buttons, with the id of the one that is chosen. */
    record Radios(String key, List<Item> items, String selected) implements Control {}

    /** A text field. {@code enter} may throw {@link dfslab.engine.text.BadInput}, which the user is then shown. */
    record Field(String key, String text, Consumer<String> enter) implements Control {}

    record Button(ProblemCommand command) implements Control {
        @Override
        public String key() {
            return command.key();
        }
    }

    /** A button that stays down while something is on. */
    record Toggle(String key, Message title, Icon icon, boolean on, ProblemCommand command) implements Control {}

    enum Icon {
        PENCIL,
        CUBE
    }

    record Link(String key, Message title, Runnable follow) implements Control {
        public Link(String key, Runnable follow) {
            this(key, Message.of(key), follow);
        }
    }

    /** A paragraph in small type. */
    record Note(String key, Message text) implements Control {}

    /**
     * A picture that takes clicks.
     *
     * @param picture is given the width to fill
     * @param description for a screen reader
     */
    record Chart(String key, DoubleFunction<Picture> picture, String description, Consumer<Point> click)
            implements Control {}

    /**
     * All that narrows the question, as chips that remove themselves.
     *
     * @param hint stands in place of the chips while there are none
     */
    record Chips(String key, Message hint, List<Chip> chips) implements Control {
        private static final int MOST_SHOWN = 100;

        /** The problem's marks, and after them the question's prefix and mistake. */
        public List<Chip> all(Question question) {
            List<Chip> all = new ArrayList<>(chips.subList(0, Math.min(MOST_SHOWN, chips.size())));
            Path prefix = question.tactics().prefix();
            if (!prefix.isEmpty()) {
                all.add(new Chip(
                        Message.of(
                                "side.prefix",
                                InputText.excerpt(question.notation().path(prefix))),
                        Chip.Kind.GIVEN,
                        () -> question.withPrefix(Path.EMPTY)));
            }
            question.mistakeTitle()
                    .ifPresent(title -> all.add(new Chip(title, Chip.Kind.FAULTY, question::withoutMistake)));
            return all;
        }
    }

    /** One mark. {@code without} gives the question once the mark is removed. */
    record Chip(Message label, Kind kind, Supplier<Question> without) {
        public enum Kind {
            SEEN,
            UNSEEN,
            GIVEN,
            FAULTY
        }

        public Chip(Message label, boolean required, Supplier<Question> without) {
            this(label, required ? Kind.SEEN : Kind.UNSEEN, without);
        }
    }

    /** Controls side by side. Only the first one shows a label. */
    record Row(List<Control> controls) implements Control {
        @Override
        public String key() {
            return controls.get(0).key() + ".row";
        }
    }

    /** The control that an option has declared. */
    static Control of(StoredOption<Setup> option, ProblemTab tab) {
        OptionControl<Setup> declared = option.control().orElseThrow();
        String text = declared.text().apply(tab.setup());
        Consumer<String> set = chosen -> tab.change(option.set(tab.setup(), chosen));
        List<Item> items = declared.choices().apply(tab.setup()).stream()
                .map(choice -> new Item(choice.text(), choice.title(), () -> set.accept(choice.text())))
                .toList();
        return items.isEmpty() ? new Field(declared.labelKey(), text, set) : menu(declared.labelKey(), items, text);
    }

    /** A menu in which the item with an id is selected. An id that is not among the items is shown as it stands. */
    static Menu menu(String key, List<Item> items, String selected) {
        return new Menu(
                key,
                items,
                items.stream()
                        .filter(item -> item.id().equals(selected))
                        .findFirst()
                        .orElseGet(() -> new Item(selected, Message.verbatim(selected), () -> {})));
    }

    /** The controls of those options that have declared one. */
    static Stream<Control> allOf(List<StoredOption<Setup>> options, ProblemTab tab) {
        return options.stream().filter(option -> option.control().isPresent()).map(option -> of(option, tab));
    }
}

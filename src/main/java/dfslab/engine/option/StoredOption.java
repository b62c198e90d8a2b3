package dfslab.engine.option;

import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * An option, declared once as data. That gives its flag, its place in a scene, and its control.
 *
 * <p> Options are read in the order in which they are
 * listed, each changing the value that the ones before it have made.
 *
 * @param writer gives the option's text, or nothing where the value is the default. No text may need quotes.
 * @param control present if the window shows the option
 */
public record StoredOption<V>(
        Option option,
        BiFunction<V, Arguments, V> reader,
        Function<V, Optional<String>> writer,
        Optional<OptionControl<V>> control) {
    public StoredOption(Option option, BiFunction<V, Arguments, V> reader, Function<V, Optional<String>> writer) {
        this(option, reader, writer, Optional.empty());
    }

    /** The usual option, which changes nothing unless it is given, and needs only its own text. */
    public static <V> StoredOption<V> of(
            Option option, BiFunction<V, String, V> reader, Function<V, Optional<String>> writer) {
        return new StoredOption<>(
                option,
                (value, given) ->
                        given.get(option, text -> reader.apply(value, text)).orElse(value),
                writer);
    }

    /** An option that is read along with another one, and is never written. */
    public static <V> StoredOption<V> helper(Option option) {
        return new StoredOption<>(option, (value, given) -> value, value -> Optional.empty());
    }

    /** Shows this option as a menu. */
    public StoredOption<V> withMenu(
            String labelKey, Function<V, String> text, Function<V, List<OptionControl.Choice>> choices) {
        return new StoredOption<>(option, reader, writer, Optional.of(new OptionControl<>(labelKey, text, choices)));
    }

    /** Shows this option as a text field. */
    public StoredOption<V> withField(String labelKey, Function<V, String> text) {
        return withMenu(labelKey, text, value -> List.of());
    }

    /**
     * Gives this option a text, as its control does.
     *
     * @throws dfslab.engine.text.BadInput if the text is not valid
     */
    public V set(V value, String text) {
        return reader.apply(value, Arguments.of(option, text));
    }

    /** Makes an option of one kind of question into an option of the setup around that question. */
    public static <Q extends Question> StoredOption<Setup> ofQuestion(Class<Q> kind, StoredOption<Q> inner) {
        Function<Setup, Q> question = setup -> kind.cast(setup.question());
        return new StoredOption<>(
                inner.option,
                (setup, given) -> setup.with(inner.reader.apply(question.apply(setup), given)),
                question.andThen(inner.writer),
                inner.control.map(shown -> new OptionControl<>(
                        shown.labelKey(), question.andThen(shown.text()), question.andThen(shown.choices()))));
    }

    public static Optional<String> unless(boolean isDefault, Supplier<String> text) {
        return isDefault ? Optional.empty() : Optional.of(text.get());
    }

    public static <V> V read(List<StoredOption<V>> options, V start, Arguments given) {
        V value = start;
        for (StoredOption<V> each : options) {
            value = each.reader.apply(value, given);
        }
        return value;
    }

    /** The words of the options whose values are not the default. */
    public static <V> Stream<String> write(List<StoredOption<V>> options, V value) {
        return options.stream()
                .flatMap(each -> each.writer.apply(value).stream()
                        .map(text -> each.option.name() + (each.option.isFlag() ? "" : " " + text)));
    }
}

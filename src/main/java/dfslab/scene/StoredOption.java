package dfslab.scene;

import dfslab.puzzle.Question;
import dfslab.puzzle.Setup;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * An option together with how it is read into a value and written from it. Options are read in the order in which they are
 * listed, each changing the value that the ones before it have made.
 *
 * @param writer gives the option's text, or nothing where the value is the default. No text may need quotes.
 */
public record StoredOption<V>(Option option, BiFunction<V, Arguments, V> reader, Function<V, Optional<String>> writer) {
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

    /** An option of one kind of question, as an option of the setup around it. */
    public static <Q extends Question> StoredOption<Setup> ofQuestion(Class<Q> kind, StoredOption<Q> inner) {
        return new StoredOption<>(
                inner.option,
                (setup, given) -> setup.with(inner.reader.apply(kind.cast(setup.question()), given)),
                setup -> inner.writer.apply(kind.cast(setup.question())));
    }

    public static Optional<String> unless(boolean isDefault, Supplier<String> text) {
        return isDefault ? Optional.empty() : Optional.of(text.get());
    }

    static <V> V read(List<StoredOption<V>> options, V start, Arguments given) {
        V value = start;
        for (StoredOption<V> each : options) {
            value = each.reader.apply(value, given);
        }
        return value;
    }

    static <V> void write(List<StoredOption<V>> options, V value, StringJoiner words) {
        for (StoredOption<V> each : options) {
            each.writer
                    .apply(value)
                    .ifPresent(text -> words.add(each.option.name() + (each.option.isFlag() ? "" : " " + text)));
        }
    }
}

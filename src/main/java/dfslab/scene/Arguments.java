package dfslab.scene;

import dfslab.text.BadInput;
import dfslab.text.Decoded;
import dfslab.text.InputText;
import dfslab.text.Message;
import dfslab.text.Numbers;
import dfslab.text.Words;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The options that were given, as text. Whoever reads one parses it, and a complaint then names the option.
 *
 * @param values by the option's name; empty for a flag
 * @param notes hears what was merged, dropped or assumed while reading
 * @param files finds the files that options name
 */
public record Arguments(Map<String, String> values, Consumer<Message> notes, InputFiles files) {
    public static final Option ENCODING =
            new Option("--encoding", "NAME", "The encoding of the input, such as gbk (detected).");

    /** Sorts words into options. The command line's parser does this for scenes too. */
    public interface Parser {
        /** Gives the values by name. A complaint tells the user to ask for help on {@code command}. */
        Map<String, String> parse(String command, List<Option> options, List<String> words);
    }

    public record Range(long first, long last) {}

    public boolean has(Option option) {
        return values.containsKey(option.name());
    }

    public <T> Optional<T> get(Option option, Function<String, T> parser) {
        try {
            return text(option).map(parser);
        } catch (BadInput e) {
            throw e.in(option.name());
        }
    }

    public Optional<String> text(Option option) {
        return Optional.ofNullable(values.get(option.name()));
    }

    public Optional<Long> number(Option option, long least, long most) {
        return get(option, text -> Numbers.within(text, least, most, Message.of("cli.value")));
    }

    public Optional<Long> number(Option option, long least) {
        return number(option, least, Numbers.LARGEST);
    }

    /** The number of a result, which may be too large for a long. */
    public Optional<BigInteger> ordinal(Option option) {
        return get(option, text -> Numbers.ordinal(text, Message.of("cli.value")));
    }

    public <E extends Enum<E>> Optional<E> choice(Option option, Class<E> type) {
        return get(option, word -> Words.parse(type, word));
    }

    public Optional<Charset> encoding() {
        return get(ENCODING, Decoded::charsetNamed);
    }

    public Decoded open(String file) {
        return Decoded.read(files.find(file), encoding());
    }

    /**
     * Hands a file's text to a parser, whose complaints then name the file.
     *
     * @param name empty for standard input
     * @param meaning as for {@link Decoded#text}
     */
    public <T> T parse(Decoded input, String name, Function<String, ?> meaning, Function<String, T> parser) {
        String text;
        try {
            text = input.text(meaning);
        } catch (Decoded.Doubt e) {
            throw BadInput.rewording(e, e.message().then(Message.of("encoding.name-it", ENCODING.name())));
        }
        T parsed = InputText.parse(text, name, parser);
        input.note().ifPresent(notes);
        return parsed;
    }

    /** Reads {@code 6} or {@code 4-9}. */
    public static Range range(String text, long least, long most) {
        String[] ends = InputText.plain(text).split("[-–]", 2);
        long first = Numbers.within(ends[0], least, most, Message.of("cli.value"));
        return new Range(first, Numbers.within(ends[ends.length - 1], first, most, Message.of("cli.range-end")));
    }

    public static java.nio.file.Path file(String name) {
        try {
            return java.nio.file.Path.of(name);
        } catch (InvalidPathException e) {
            throw new BadInput("cli.file-name", name);
        }
    }

    public void atMostOneOf(Option... options) {
        List<Option> given = Arrays.stream(options).filter(this::has).toList();
        if (given.size() > 1) {
            throw new BadInput("cli.together", given.get(0).name(), given.get(1).name());
        }
    }

    public void needs(Option option, Option needed) {
        if (has(option) && !has(needed)) {
            throw new BadInput("cli.only-with", option.name(), needed.name());
        }
    }
}

package dfslab.engine.option;

import dfslab.engine.text.BadInput;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Message;
import dfslab.engine.text.Numbers;
import dfslab.engine.text.Words;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The options that were given, as text. Whoever reads one parses it, and a complaint then names the option.
 *
 * @param values by the option's name; empty for a flag
 * @param notes hears what was merged, dropped or assumed while reading
 * @param files reads the files that options name
 */
public record Arguments(Map<String, String> values, Consumer<Message> notes, TextFiles files) {
    public static final Option ENCODING =
            new Option("--encoding", "NAME", "The encoding of the input, such as gbk (detected).");

    public record Range(long first, long last) {}

    /** One option alone, as a control sets it. */
    static Arguments of(Option option, String text) {
        return new Arguments(Map.of(option.name(), text), note -> {}, TextFiles.NONE);
    }

    /**
     * Sorts the words of a scene into options.
     *
     * @param command what a complaint tells the user to ask for help on
     */
    public static Arguments parse(List<String> words, List<Option> options, String command, TextFiles files) {
        return new Arguments(sort(words, options, command, operand -> false), note -> {}, files);
    }

    /**
     * Gives the value of each option among some words. All words after {@code --} are operands, whatever they look like.
     *
     * @param takesOperand is offered each word that is no option, and says whether it has a use for it
     */
    public static Map<String, String> sort(
            List<String> words, List<Option> options, String command, Predicate<String> takesOperand) {
        Map<String, Option> known = new HashMap<>();
        options.forEach(option -> known.put(option.name(), option));
        Map<String, String> values = new HashMap<>();
        Deque<String> rest = new ArrayDeque<>(words);
        boolean onlyOperands = false;
        while (!rest.isEmpty()) {
            String word = rest.remove();
            String[] parts = word.split("=", 2);
            Option option = onlyOperands ? null : known.get(parts[0]);
            if (word.equals("--") && !onlyOperands) {
                onlyOperands = true;
            } else if (option == null || (option.isFlag() && parts.length > 1)) {
                if ((!onlyOperands && word.matches("(?s)-[-a-zA-Z].*")) || !takesOperand.test(word)) {
                    throw new BadInput("cli.unknown", InputText.excerpt(word), command);
                }
            } else {
                String usage = option.name() + " " + option.label();
                boolean takesNext = !option.isFlag() && parts.length == 1;
                if (takesNext && (rest.isEmpty() || known.containsKey(rest.element()))) {
                    throw new BadInput("cli.needs", usage);
                }
                if (values.put(option.name(), takesNext ? rest.remove() : option.isFlag() ? "" : parts[1]) != null) {
                    throw new BadInput("cli.twice", usage.strip());
                }
            }
        }
        return values;
    }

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

    /** Reads {@code 6} or {@code 4-9}. */
    public static Range range(String text, long least, long most) {
        String[] ends = InputText.plain(text).split("[-–]", 2);
        long first = Numbers.within(ends[0], least, most, Message.of("cli.value"));
        return new Range(first, Numbers.within(ends[ends.length - 1], first, most, Message.of("cli.range-end")));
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

package dfslab.cli;

import dfslab.text.BadInput;
import dfslab.text.InputText;
import dfslab.text.Language;
import dfslab.text.Message;
import dfslab.text.Numbers;
import dfslab.text.Words;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The options that were given, as text. Whoever reads one parses it, and a complaint then names the option. */
record Arguments(CommandLine.ParseResult parsed) {
    static OptionSpec option(String name, String label, String description) {
        return OptionSpec.builder(name)
                .paramLabel(label)
                .type(String.class)
                .description(description)
                .build();
    }

    static OptionSpec flag(String name, String description) {
        return OptionSpec.builder(name).arity("0").description(description).build();
    }

    static CommandLine parser(CommandSpec command) {
        return new CommandLine(command).setExpandAtFiles(false).setUsageHelpWidth(100);
    }

    static CommandLine.ParseResult parse(CommandLine parser, List<String> words) {
        try {
            return parser.parseArgs(words.toArray(String[]::new));
        } catch (CommandLine.UnmatchedArgumentException e) {
            throw new BadInput(
                    "cli.unknown",
                    InputText.excerpt(e.getUnmatched().get(0)),
                    e.getCommandLine().getCommandSpec().qualifiedName());
        } catch (CommandLine.OverwrittenOptionException e) {
            throw new BadInput("cli.twice", nameOf(e.getOverwritten()));
        } catch (CommandLine.MissingParameterException e) {
            throw new BadInput("cli.needs", nameOf(e.getMissing().get(0)));
        } catch (CommandLine.ParameterException e) {
            throw new BadInput(Message.verbatim(String.valueOf(e.getMessage())));
        }
    }

    private static String nameOf(CommandLine.Model.ArgSpec spec) {
        return (spec instanceof OptionSpec option ? option.longestName() + " " : "") + spec.paramLabel();
    }

    static Path file(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new BadInput("cli.file-name", name);
        }
    }

    boolean has(String name) {
        return parsed.hasMatchedOption(name);
    }

    <T> Optional<T> get(String name, Function<String, T> parser) {
        try {
            return has(name) ? Optional.of(parser.apply(parsed.matchedOptionValue(name, ""))) : Optional.empty();
        } catch (BadInput e) {
            throw e.in(name);
        }
    }

    Optional<String> text(String name) {
        return get(name, text -> text);
    }

    Optional<Long> number(String name, long least, long most) {
        return get(name, text -> Numbers.within(text, least, most, Message.of("cli.value")));
    }

    Optional<Long> number(String name, long least) {
        return number(name, least, Numbers.LARGEST);
    }

    <E extends Enum<E>> Optional<E> choice(String name, Class<E> type) {
        return get(name, word -> Words.parse(type, word));
    }

    /** Reads {@code 6} or {@code 4-9}. */
    Optional<Range> range(String name, long least, long most) {
        return get(name, text -> {
            String[] ends = InputText.plain(text).split("[-–]", 2);
            long first = Numbers.within(ends[0], least, most, Message.of("cli.value"));
            return new Range(first, Numbers.within(ends[ends.length - 1], first, most, Message.of("cli.range-end")));
        });
    }

    record Range(long first, long last) {}

    String positional(int index, String otherwise) {
        return parsed.matchedPositionalValue(index, otherwise);
    }

    void atMostOneOf(String... names) {
        List<String> given = Arrays.stream(names).filter(this::has).toList();
        if (given.size() > 1) {
            throw new BadInput("cli.together", given.get(0), given.get(1));
        }
    }

    void needs(String name, String needed) {
        if (has(name) && !has(needed)) {
            throw new BadInput("cli.only-with", name, needed);
        }
    }

    Language language() {
        return get("--lang", word -> Language.of(Locale.forLanguageTag(Words.oneOf(List.of("en", "zh"), word))))
                .orElse(Language.ENGLISH);
    }
}

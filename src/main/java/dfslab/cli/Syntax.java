package dfslab.cli;

import dfslab.engine.option.Arguments;
import dfslab.engine.option.Option;
import dfslab.engine.text.BadInput;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a verb takes.
 *
 * @param operands the words that are no options, in their order
 * @param example the arguments of an example
 * @param needsOutput whether the option for the file to write has to be given, if there is one
 */
record Syntax(List<Option> options, List<Operand> operands, String example, boolean needsOutput) {
    /** The file to write. */
    static final String OUTPUT = "-o";

    static final String LONG_OUTPUT = "--output";

    /** A word that is no option, which is given so many times at least and at most. */
    record Operand(String label, String help, int least, int most) {
        static Operand one(String label, String help) {
            return new Operand(label, help, 1, 1);
        }
    }

    static Syntax of(String example, Option... options) {
        return new Syntax(List.of(options), List.of(), example, true);
    }

    Syntax with(List<Option> more) {
        return new Syntax(Stream.concat(options.stream(), more.stream()).toList(), operands, example, needsOutput);
    }

    Syntax withOptionalOutput() {
        return new Syntax(options, operands, example, false);
    }

    Syntax with(Operand operand) {
        return new Syntax(
                options, Stream.concat(operands.stream(), Stream.of(operand)).toList(), example, needsOutput);
    }

    /**
     * Sorts words into the values of options, which it returns, and operands.
     *
     * @param command what a complaint tells the user to ask for help on
     */
    Map<String, String> parse(List<String> words, String command, List<String> given) {
        long room = operands.stream().mapToLong(Operand::most).sum();
        Map<String, String> values = Arguments.sort(
                words.stream().map(Syntax::withShortOutput).toList(),
                options,
                command,
                word -> given.size() < room && given.add(word));
        for (Option option : options) {
            if (option.name().equals(OUTPUT) && !values.containsKey(OUTPUT) && needsOutput) {
                throw new BadInput("cli.needs", LONG_OUTPUT + " " + option.label());
            }
        }
        if (given.size() < operands.size() && operands.get(given.size()).least() > 0) {
            throw new BadInput("cli.needs", operands.get(given.size()).label());
        }
        return values;
    }

    /** The output may also be written {@code --output FILE} or {@code -oFILE}. */
    private static String withShortOutput(String word) {
        if (word.equals(LONG_OUTPUT) || word.startsWith(LONG_OUTPUT + "=")) {
            return OUTPUT + word.substring(LONG_OUTPUT.length());
        }
        boolean isJoined = word.startsWith(OUTPUT) && word.length() > OUTPUT.length() && !word.startsWith(OUTPUT + "=");
        return isJoined ? OUTPUT + "=" + word.substring(OUTPUT.length()) : word;
    }
}

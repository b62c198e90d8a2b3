package dfslab.cli;

import dfslab.engine.option.Option;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Sorts words into options with picocli, and turns its complaints into ours. */
final class Picocli {
    private Picocli() {}

    static void declare(CommandSpec command, List<Option> options) {
        options.forEach(option -> command.addOption(specOf(option).build()));
    }

    static OptionSpec.Builder specOf(Option option) {
        OptionSpec.Builder spec = OptionSpec.builder(option.name()).description(option.help());
        return option.isFlag()
                ? spec.arity("0")
                : spec.paramLabel(option.label()).type(String.class);
    }

    static CommandLine.ParseResult parse(CommandSpec command, List<String> words) {
        try {
            return new CommandLine(command)
                    .setExpandAtFiles(false)
                    .setUsageHelpWidth(100)
                    .parseArgs(words.toArray(String[]::new));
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

    static Map<String, String> valuesOf(CommandLine.ParseResult parsed) {
        Map<String, String> values = new HashMap<>();
        for (OptionSpec option : parsed.matchedOptions()) {
            values.put(option.shortestName(), option.<Object>getValue() instanceof String text ? text : "");
        }
        return values;
    }

    private static String nameOf(CommandLine.Model.ArgSpec spec) {
        if (spec instanceof OptionSpec option) {
            return option.longestName() + (option.arity().max() == 0 ? "" : " " + option.paramLabel());
        }
        return spec.paramLabel();
    }

    static PositionalParamSpec positional(int index, String label, boolean required, String description) {
        return PositionalParamSpec.builder()
                .index(Integer.toString(index))
                .paramLabel(label)
                .type(String.class)
                .arity(required ? "1" : "0..1")
                .required(required)
                .description(description)
                .build();
    }

    /** One word or more. */
    static PositionalParamSpec words(String label, String description) {
        return PositionalParamSpec.builder()
                .paramLabel(label)
                .type(List.class)
                .auxiliaryTypes(String.class)
                .arity("1..*")
                .required(true)
                .description(description)
                .build();
    }
}

package dfslab.cli;

import dfslab.engine.option.Option;
import dfslab.engine.picture.FontSpec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The text that {@code --help} prints. */
final class Help {
    private static final int WIDTH = 100;
    private static final FontSpec TERMINAL = FontSpec.mono(1);

    private Help() {}

    static List<String> ofVerb(String command, String summary, Syntax syntax) {
        Map<String, String> entries = new LinkedHashMap<>();
        StringBuilder usage = new StringBuilder(command + " [OPTIONS]");
        for (Syntax.Operand operand : syntax.operands()) {
            String label = operand.label() + (operand.most() > 1 ? "..." : "");
            usage.append(operand.least() > 0 ? " " + label : " [" + label + "]");
            entries.put(label, operand.help());
        }
        for (Option option : syntax.options()) {
            String name =
                    option.name().equals(Syntax.OUTPUT) ? Syntax.OUTPUT + ", " + Syntax.LONG_OUTPUT : option.name();
            entries.put((name + " " + option.label()).strip(), option.help());
        }
        return of(usage.toString(), summary, entries, command + " " + syntax.example());
    }

    /** A page with a table of names, and what each of them is for. */
    static List<String> of(String usage, String summary, Map<String, String> entries, String example) {
        List<String> lines = new ArrayList<>(List.of("Usage: " + usage, summary, ""));
        int column =
                4 + entries.keySet().stream().mapToInt(String::length).max().orElse(0);
        entries.forEach((name, help) -> {
            String start = "  " + name;
            for (String line : TERMINAL.wrap(help, TERMINAL.width("x") * (WIDTH - column), Integer.MAX_VALUE)) {
                lines.add(start + " ".repeat(column - start.length()) + line);
                start = "";
            }
        });
        lines.addAll(List.of("", "Example: " + example.strip().replaceAll(" +", " ")));
        return lines;
    }
}

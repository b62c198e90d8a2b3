package dfslab.mycode.source;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Writes the main function that makes a typed call, for a C or C++ file that has none. */
final class NativeMain {
    private final StringBuilder main = new StringBuilder("\n#line 1 \"call\"\nint main() { ");

    private NativeMain() {}

    static String of(Code code, Routine routine, TypedCall call, boolean hasResult) {
        NativeMain writer = new NativeMain();
        List<Code.Span> declarations = code.items(routine.parameterList(), true);
        List<Variable> parameters = Variable.parametersOf(code, routine).stream()
                .limit(call.arguments().size())
                .toList();
        for (int at = 0; at < parameters.size(); at++) {
            Variable parameter = parameters.get(at);
            Code.Span declaration = declarations.get(at);
            String type =
                    code.text(new Code.Span(declaration.from(), parameter.at())).replace("&", "");
            String innerSizes = parameter.dimensions() > 1
                    ? code.text(new Code.Span(code.after(parameter.at() + 1), declaration.to()))
                    : "";
            writer.declare(
                    type + (parameter.dimensions() > 0 ? "*" : ""),
                    "dfslab_" + parameter.name(),
                    innerSizes,
                    call.arguments().get(at));
        }
        String owner = IntStream.range(0, routine.head())
                .filter(at ->
                        code.is(at, "class", "struct") && code.is(at + 2, "{") && code.partner(at + 2) > routine.head())
                .mapToObj(at -> code.text(at + 1) + "().")
                .findFirst()
                .orElse("");
        String made = owner
                + routine.name()
                + parameters.stream()
                        .map(parameter -> "dfslab_" + parameter.name())
                        .collect(joining(", ", "(", ")"));
        return writer.main
                + (hasResult
                        ? "__typeof__(%1$s) dfslab_result = %1$s; dfslab_begin_printing(); DFSLAB_PUT(dfslab_result); dfslab_print();"
                                .formatted(made)
                        : made + ";")
                + " return 0; }\n";
    }

    /** A pointer gets an array that can be written to, and a pointer to pointers gets one for each row. */
    private void declare(String type, String name, String innerSizes, String argument) {
        String cell = type.replaceFirst("\\*\\s*$", "");
        if (cell.equals(type) || !argument.matches("[\\[{\"].*")) {
            main.append("%s %s = %s; ".formatted(type, name, TypedCall.literal(argument, type, "{", "}")));
            return;
        }
        String value = TypedCall.literal(argument, type, "{", "}");
        if (cell.matches(".*\\*\\s*") && innerSizes.isEmpty() && !argument.startsWith("\"")) {
            Code parts = new Code(argument, SourceLanguage.CPP);
            StringJoiner rows = new StringJoiner(", ", "{", "}");
            for (Code.Span row : parts.items(parts.inside(0), false)) {
                rows.add(name + "_" + row.from());
                declare(cell, name + "_" + row.from(), "", parts.text(row));
            }
            value = rows.toString();
        } else if (cell.matches(".*\\bchar\\s*") && innerSizes.isEmpty()) {
            // With a zero after it, a row of letters can be read as a text.
            value = value.replaceFirst("'}$", "', 0}");
        }
        main.append("%1$s %2$s[]%3$s = %4$s; DFSLAB_KNOW(%2$s); ".formatted(cell, name, innerSizes, value));
    }
}

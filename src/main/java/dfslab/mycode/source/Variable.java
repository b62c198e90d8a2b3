package dfslab.mycode.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A variable or a parameter of a C or C++ program, as its declaration shows it.
 *
 * @param at the index of its name
 * @param dimensions how many pairs of square brackets follow the name
 */
record Variable(String name, int at, int dimensions, boolean isPointer, boolean isReference, boolean isConstant) {
    private static final Set<String> NO_DECLARATIONS = Set.of(
            "typedef",
            "using",
            "return",
            "template",
            "namespace",
            "enum",
            "extern",
            "friend",
            "delete",
            "goto",
            "throw",
            "else",
            "case");

    private static Variable at(Code code, int name, boolean isConstant) {
        int dimensions = 0;
        for (int next = name + 1; code.is(next, "["); next = code.after(next)) {
            dimensions++;
        }
        return new Variable(
                code.text(name),
                name,
                dimensions,
                code.is(name - 1, "*") || code.is(name - 2, "*"),
                code.is(name - 1, "&", "&&"),
                isConstant);
    }

    static List<Variable> parametersOf(Code code, Routine routine) {
        List<Variable> parameters = new ArrayList<>();
        for (Code.Span item : code.items(routine.parameterList(), true)) {
            IntStream.iterate(item.from() + 1, at -> at < item.to() && !code.is(at, "="), code::after)
                    .filter(at -> routine.parameters().contains(code.text(at)))
                    .reduce((earlier, later) -> later)
                    .ifPresent(name -> parameters.add(at(code, name, code.is(item.from(), "const"))));
        }
        return parameters;
    }

    /**
     * Those that are declared directly in a stretch of a file, a class or a function.
     *
     * @param hasConstructors whether {@code T name(…);} declares a variable here, and not a function
     */
    static List<Variable> declaredIn(Code code, Code.Span span, boolean hasConstructors) {
        List<Variable> variables = new ArrayList<>();
        int start = span.from();
        int angles = 0;
        boolean inValue = false;
        boolean declares = false;
        for (int at = start; at < span.to(); at = code.after(at)) {
            angles += inValue ? 0 : code.is(at, "<") ? 1 : code.is(at, ">") ? -1 : 0;
            if (code.is(at, ";", ":")
                    || (code.is(at, "{") && !inValue && !code.isWord(at - 1) && !code.is(at - 1, "]"))) {
                start = code.after(at);
                angles = 0;
                inValue = false;
                declares = false;
            } else if (code.is(at, "=", ",") && angles == 0) {
                inValue = code.is(at, "=");
            } else if (code.isWord(at)
                    && at > start
                    && angles == 0
                    && !inValue
                    && !NO_DECLARATIONS.contains(code.text(start))
                    && !code.is(at - 1, "struct", "class", "union")
                    && (code.isWord(at - 1)
                            || code.is(at - 1, ">", "*", "&", "}")
                            || (declares && code.is(at - 1, ",")))
                    && (code.is(at + 1, "[", "=", ",", ";")
                            || (code.is(at + 1, "(", "{") && isInitialised(code, at + 1, hasConstructors)))) {
                declares = true;
                variables.add(at(
                        code,
                        at,
                        new Code.Span(start, at).indexes().anyMatch(word -> code.is(word, "const", "constexpr"))));
            }
        }
        return variables;
    }

    private static boolean isInitialised(Code code, int opening, boolean hasConstructors) {
        boolean holdsValues = code.is(opening + 1, Lexeme.Kind.NUMBER)
                || (code.isWord(opening + 1)
                        && code.text(opening + 1).matches("[A-Z_]+|max\\w*")
                        && code.is(opening + 2, ")", ",", "+"));
        return code.is(code.after(opening), ";", ",") && (hasConstructors || holdsValues || code.is(opening, "{"));
    }

    /** How many indexes it takes to reach a cell. */
    int rank() {
        return dimensions + (isPointer && dimensions == 0 ? 1 : 0);
    }
}

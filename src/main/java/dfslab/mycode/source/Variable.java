package dfslab.mycode.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A variable or a parameter of a C or C++ program, as its declaration shows it.
 *
 * @param at the index of its name
 * @param dimensions how many pairs of square brackets follow the name
 */
record Variable(
        String name,
        int at,
        int dimensions,
        boolean isPointer,
        boolean isReference,
        boolean isConstant,
        boolean isStatic) {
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
            "if",
            "for",
            "while",
            "do",
            "case");

    private static Variable at(Code code, int name, boolean isConstant, boolean isStatic) {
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
                isConstant,
                isStatic);
    }

    static List<Variable> parametersOf(Code code, Routine routine) {
        List<Variable> parameters = new ArrayList<>();
        for (Code.Span item : code.items(routine.parameterList(), true)) {
            IntStream.iterate(item.from() + 1, at -> at < item.to() && !code.is(at, "="), code::after)
                    .filter(at -> routine.parameters().contains(code.text(at)))
                    .reduce((earlier, later) -> later)
                    .ifPresent(name -> parameters.add(at(code, name, code.is(item.from(), "const"), false)));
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
            boolean endsBlock = code.is(at, "{")
                    && !inValue
                    && (code.is(at - 1, "else", "do", "const")
                            || code.is(start, "namespace")
                            || (!code.isWord(at - 1) && !code.is(at - 1, "]")));
            if (code.is(at, ";") || (code.is(at, ":") && !inValue) || endsBlock) {
                start = code.after(at);
                angles = 0;
                inValue = false;
                declares = false;
            } else if (code.text(at).matches(",|[-+*/%^&|]?=|return") && angles == 0) {
                inValue = !code.is(at, ",");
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
                            || (code.is(at + 1, "(", "{")
                                    && isInitialised(code, at + 1, hasConstructors, variables)))) {
                declares = true;
                List<String> before =
                        new Code.Span(start, at).indexes().mapToObj(code::text).toList();
                variables.add(at(
                        code, at, before.contains("const") || before.contains("constexpr"), before.contains("static")));
            }
        }
        return variables;
    }

    private static boolean isInitialised(Code code, int opening, boolean hasConstructors, List<Variable> earlier) {
        boolean holdsValues = code.is(opening + 1, Lexeme.Kind.NUMBER)
                || code.is(opening + 1, Lexeme.Kind.STRING)
                || earlier.stream().anyMatch(variable -> code.is(opening + 1, variable.name()))
                || (code.isWord(opening + 1)
                        && code.text(opening + 1).matches("[A-Z_]+|max\\w*")
                        && code.is(opening + 2, ")", ",", "+"));
        return code.is(code.after(opening), ";", ",") && (hasConstructors || holdsValues || code.is(opening, "{"));
    }

    /** The variables that can be seen from an index, with the parameters of the functions around it. An inner one hides an outer one. */
    static Map<String, Variable> visibleAt(Outline outline, int index) {
        Code code = outline.code();
        List<Variable> variables = new ArrayList<>(declaredIn(code, new Code.Span(0, index), false));
        for (int brace = 0; brace < index; brace++) {
            if (code.is(brace, "{") && code.partner(brace) > index) {
                boolean isInFunction = outline.around(brace + 1).isPresent();
                int first = brace + 1;
                outline.routines().stream()
                        .filter(routine -> routine.body().from() == first)
                        .forEach(routine -> variables.addAll(parametersOf(code, routine)));
                // A class's members can be seen before their declarations.
                boolean isClass = !isInFunction && !code.is(brace - 2, "namespace");
                variables.addAll(
                        declaredIn(code, isClass ? code.inside(brace) : new Code.Span(first, index), isInFunction));
            }
        }
        Map<String, Variable> visible = new HashMap<>();
        variables.forEach(variable -> visible.put(variable.name(), variable));
        return visible;
    }

    boolean isParameter(Outline outline) {
        return outline.routines().stream()
                .anyMatch(routine -> routine.parameterList().contains(at));
    }

    /** Whether it has one value for the whole run. A constant within a function may get another in the next call. */
    boolean isFixed(Outline outline) {
        Code code = outline.code();
        return isConstant
                && !isPointer
                && !isReference
                && !isParameter(outline)
                && (outline.around(at).isEmpty()
                        || IntStream.iterate(
                                        at + 1, next -> next < code.size() && !code.is(next, ";"), next -> next + 1)
                                .noneMatch(code::isWord));
    }

    boolean hasArrowIn(Code code, Routine routine) {
        return routine.body().indexes().anyMatch(use -> code.is(use, name) && code.is(use + 1, "->"));
    }

    /** How many indexes it takes to reach a cell. */
    int rank() {
        return dimensions + (isPointer && dimensions == 0 ? 1 : 0);
    }
}

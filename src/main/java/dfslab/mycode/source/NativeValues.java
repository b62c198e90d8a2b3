package dfslab.mycode.source;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** The code that records the values and the state of a C or C++ function. */
final class NativeValues {
    /** A pointer to a node is shown by the first of these fields that the program reads through it. */
    private static final List<String> NODE_FIELDS = List.of("val", "value", "data", "key", "id");

    private static final String[] ASSIGNMENTS = {"=", "+=", "-=", "*=", "|=", "^=", "&=", "++", "--"};

    private final Outline outline;
    private final Code code;

    NativeValues(Outline outline) {
        this.outline = outline;
        code = outline.code();
    }

    String puts(Routine routine, List<String> expressions, Rewriter.Detail detail) {
        List<Variable> parameters =
                detail == Rewriter.Detail.ARGUMENTS ? List.of() : Variable.parametersOf(code, routine);
        return expressions.stream()
                .map(expression -> parameters.stream()
                        .filter(each -> each.name().equals(expression))
                        .findFirst()
                        .map(each -> put(routine, each))
                        .orElseGet(() -> guardedPut(expression)))
                .collect(joining());
    }

    private String put(Routine routine, Variable parameter) {
        String name = parameter.name();
        if (isNode(routine, parameter)) {
            return NODE_FIELDS.stream()
                    .filter(field -> routine.body()
                            .indexes()
                            .anyMatch(at -> code.is(at, name)
                                    && code.is(at + 1, "->")
                                    && code.is(at + 2, field)
                                    && !code.is(at + 3, "(", "[", ".")))
                    .findFirst()
                    .map(field -> "DFSLAB_VALUE(DFSLAB_NODE(%1$s, %2$s), %1$s); ".formatted(name, field))
                    .orElse(guardedPut(name));
        }
        return parameter.rank() == 1 || parameter.rank() == 2
                ? "DFSLAB_VALUE(DFSLAB_PUT%d(%2$s), %2$s); ".formatted(parameter.rank(), name)
                : "DFSLAB_VALUE(DFSLAB_PUT(%s), %s); ".formatted(name, parameter.isReference() ? "&" + name : "0");
    }

    private boolean isNode(Routine routine, Variable variable) {
        return variable.isPointer()
                && routine.body().indexes().anyMatch(at -> code.is(at, variable.name()) && code.is(at + 1, "->"));
    }

    /** C and C++ check nothing, so each index and each end of a list is tested first. */
    private static String guardedPut(String expression) {
        Code parts = new Code(expression, SourceLanguage.CPP);
        StringJoiner safe = new StringJoiner(" && ").add("1");
        for (int at = 1; at < parts.size(); at++) {
            if (parts.is(at, "]") && parts.partner(at) > 0) {
                int opening = parts.partner(at);
                safe.add("DFSLAB_HAS((%s), (%s))"
                        .formatted(
                                parts.text(new Code.Span(parts.chainStart(opening - 1), opening)),
                                parts.text(parts.inside(opening))));
            } else if (parts.is(at, "back", "top", "front") && parts.is(at - 1, ".") && parts.is(at + 1, "(")) {
                safe.add("!" + parts.text(new Code.Span(parts.chainStart(at), at)) + "empty()");
            } else if (parts.is(at, "->")) {
                safe.add(parts.text(new Code.Span(parts.chainStart(at - 1), at)));
            }
        }
        return "if (%s) { DFSLAB_VALUE(DFSLAB_PUT((%s)), 0); } else { DFSLAB_NOTHING; } ".formatted(safe, expression);
    }

    /** The variables that are declared outside the functions' own parameters, as seen from an index. An inner one hides an outer one. */
    private Map<String, Variable> declaredAround(int index) {
        Map<String, Variable> visible = new HashMap<>();
        Variable.declaredIn(code, new Code.Span(0, index), false)
                .forEach(variable -> visible.put(variable.name(), variable));
        for (int brace = 0; brace < index; brace++) {
            if (code.is(brace, "{") && code.partner(brace) > index) {
                boolean isInFunction = outline.around(brace + 1).isPresent();
                int first = brace + 1;
                outline.routines().stream()
                        .filter(routine -> routine.body().from() == first)
                        .forEach(routine -> visible.keySet().removeAll(routine.parameters()));
                // A class's members can be seen before their declarations.
                boolean isClass = !isInFunction && !code.is(brace - 2, "namespace");
                Variable.declaredIn(code, isClass ? code.inside(brace) : new Code.Span(first, index), isInFunction)
                        .forEach(variable -> visible.put(variable.name(), variable));
            }
        }
        return visible;
    }

    /** The arrays among the arguments of the call at an index. */
    Stream<String> arraysPassedAt(int name) {
        Map<String, Variable> visible = declaredAround(name);
        return code.items(code.inside(name + 1), false).stream()
                .filter(item -> item.to() == item.from() + 1 || code.is(item.from() + 1, "+"))
                .map(item -> visible.get(code.text(item.from())))
                .filter(variable -> variable != null && variable.dimensions() > 0)
                .map(Variable::name);
    }

    /**
     * Watches what a function is passed by pointer or reference, and the variables outside it that it or its helpers name. The log shows
     * which of them change, so nothing here needs to know what writes to them.
     */
    String watches(Routine routine, List<Routine> withHelpers, Slots slots) {
        Map<String, Variable> declared = declaredAround(routine.head());
        Map<String, Variable> passed = new LinkedHashMap<>();
        // A lambda also sees the parameters of the function around it.
        outline.around(routine.head())
                .ifPresent(outer -> Variable.parametersOf(code, outer).stream()
                        .filter(each -> names(List.of(routine)).anyMatch(each.name()::equals))
                        .forEach(each -> passed.put(each.name(), each)));
        for (Variable parameter : Variable.parametersOf(code, routine)) {
            declared.remove(parameter.name());
            passed.remove(parameter.name());
            if (parameter.isReference() || parameter.rank() > 0) {
                passed.put(parameter.name(), parameter);
            }
        }
        passed.values()
                .removeIf(each -> isNode(routine, each)
                        || routine.body().indexes().anyMatch(at -> code.is(at, each.name()) && code.is(at + 1, "(")));
        passed.keySet().forEach(declared::remove);
        if (code.is(routine.head() - 1, "::")
                || withHelpers.stream().anyMatch(each -> hasUnseenEffects(each, routine))) {
            slots.miss();
        }
        Stream<String> shared = names(withHelpers)
                .distinct()
                .map(declared::get)
                .filter(Objects::nonNull)
                .filter(each -> outline.routines().stream()
                        .noneMatch(other -> other.name().equals(each.name())))
                .map(each ->
                        watch(each, each.isPointer() && each.dimensions() == 0 ? "0" : "sizeof " + each.name(), slots));
        return Stream.concat(
                        passed.values().stream()
                                .map(each -> watch(each, "dfslab_bytes_from(" + each.name() + ")", slots)),
                        shared)
                .collect(joining());
    }

    private Stream<String> names(List<Routine> routines) {
        return routines.stream()
                .flatMapToInt(routine -> routine.body().indexes())
                .filter(at -> code.isWord(at) && (!code.is(at - 1, ".", "->") || code.is(at - 2, "this")))
                .mapToObj(code::text);
    }

    /** Whether a helper writes through a pointer to a node, has static variables, or names one that the recursive function cannot see. */
    private boolean hasUnseenEffects(Routine helper, Routine recursive) {
        Set<String> later = new HashSet<>(declaredAround(helper.head()).keySet());
        later.removeAll(declaredAround(recursive.head()).keySet());
        return names(List.of(helper)).anyMatch(later::contains)
                || helper.body()
                        .indexes()
                        .anyMatch(at -> code.is(at, "static")
                                || (code.is(at, "->")
                                        && !code.is(at - 1, "this")
                                        && (code.is(at + 2, ASSIGNMENTS) || code.is(at + 2, "[", "."))));
    }

    private static String watch(Variable variable, String bytes, Slots slots) {
        if (variable.isConstant()) {
            return "";
        }
        return slots.of(variable.name())
                .map(slot -> variable.rank() == 0
                        ? "DFSLAB_WATCH0(%d, %s); ".formatted(slot, variable.name())
                        : "DFSLAB_WATCH%d(%d, %s, %s); "
                                .formatted(Math.min(2, variable.rank()), slot, variable.name(), bytes))
                .orElse("");
    }
}

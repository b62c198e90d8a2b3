package dfslab.mycode.source;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** The code that records the values and the state of a C or C++ function. */
final class NativeValues {
    /** A pointer to a node is shown by the first of these fields that the program reads through it. */
    private static final List<String> NODE_FIELDS = List.of("val", "value", "data", "key", "id");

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
        return variable.isPointer() && variable.hasArrowIn(code, routine);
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

    /** The arrays among the arguments of the call at an index. */
    Stream<String> arraysPassedAt(int name) {
        Map<String, Variable> visible = Variable.visibleAt(outline, name);
        return code.items(code.inside(name + 1), false).stream()
                .filter(item -> item.to() == item.from() + 1 || code.is(item.from() + 1, "+"))
                .map(item -> visible.get(code.text(item.from())))
                .filter(variable -> variable != null && variable.dimensions() > 0 && !variable.isParameter(outline))
                .map(Variable::name);
    }

    /**
     * Watches what a function is passed by pointer or reference, and the variables outside it that it or its helpers name. The log shows
     * which of them change, so nothing here needs to know what writes to them.
     */
    String watches(Routine routine, List<Routine> withHelpers, Slots slots) {
        Stream<Variable> passed = Variable.parametersOf(code, routine).stream()
                .filter(each ->
                        (each.isReference() || each.rank() > 0) && !each.isConstant() && !isCalled(routine, each));
        return Stream.concat(passed, NativeReach.sharedBy(outline, routine, withHelpers, slots).stream())
                .filter(each -> !(each.isParameter(outline) && isNode(routine, each) && !each.isReference()))
                .flatMap(each -> slots.of(routine.name(), each.name()).map(slot -> watch(each, slot)).stream())
                .collect(joining());
    }

    private boolean isCalled(Routine routine, Variable parameter) {
        return routine.body().indexes().anyMatch(at -> code.is(at, parameter.name()) && code.is(at + 1, "("));
    }

    private String watch(Variable variable, int slot) {
        String name = variable.name();
        boolean isPointer = variable.isPointer() && variable.dimensions() == 0;
        // What a pointer to constants leads to is not this function's to change.
        if (variable.rank() == 0 || (isPointer && variable.isConstant() && code.is(variable.at() - 1, "*"))) {
            return "DFSLAB_WATCH0(%d, %s); ".formatted(slot, name);
        }
        String bytes =
                variable.isParameter(outline) ? "dfslab_bytes_from(" + name + ")" : isPointer ? "0" : "sizeof " + name;
        return "DFSLAB_WATCH%d(%d, %s, %s); ".formatted(Math.min(2, variable.rank()), slot, name, bytes);
    }
}

package dfslab.mycode.source;

import java.util.List;
import java.util.stream.IntStream;

/** Finds the fields that a C or C++ function may change through a pointer, as in {@code g->seen[u] = 1}. No tracer watches those. */
final class NativeWrites {
    private NativeWrites() {}

    static List<String> throughPointers(Outline outline, Routine routine) {
        Code code = outline.code();
        return routine.body()
                .indexes()
                .filter(at -> code.is(at - 1, "->") && !code.is(at - 2, "this") && !code.is(at, "first", "second"))
                .filter(field -> mayChange(outline, field))
                .mapToObj(field ->
                        code.isWord(field - 2) ? code.text(field - 2) + "->" + code.text(field) : code.text(field))
                .toList();
    }

    private static boolean mayChange(Outline outline, int field) {
        Code code = outline.code();
        int start = code.chainStart(field);
        int end = field + 1;
        while (code.is(end, "[", ".")) {
            end = code.is(end, "[") ? code.after(end) : end + 2;
        }
        if (code.is(end, "(", "->")) {
            return end > field + 1 && code.is(end, "(") && !NativeNames.READERS.contains(code.text(end - 1));
        }
        boolean isReferredTo = (code.is(start - 1, "&") && code.is(start - 2, "(", ",", "="))
                || (code.is(start - 1, "=", ":") && code.is(start - 3, "&"));
        return code.text(end).matches("[-+*/%^&|]?=|\\+\\+|--")
                || code.is(start - 1, "++", "--")
                || isReferredTo
                || (end == field + 1 && isArray(code, code.text(field)))
                || (code.is(end, ",", ")") && isPassedByReference(outline, start));
    }

    /** An array that is used without an index becomes a pointer, which may be written through. */
    private static boolean isArray(Code code, String field) {
        return code.all()
                .indexes()
                .anyMatch(at -> code.is(at, field)
                        && code.is(at + 1, "[")
                        && (Outline.followsType(code, at) || code.is(at - 1, "->")));
    }

    private static boolean isPassedByReference(Outline outline, int argument) {
        Code code = outline.code();
        int opening = argument - 1;
        while (opening > 0 && !code.is(opening, "(")) {
            opening = Math.min(opening, code.partner(opening)) - 1;
        }
        String callee = code.text(opening - 1);
        List<Code.Span> arguments = code.items(code.inside(opening), false);
        return IntStream.range(0, arguments.size())
                .filter(index -> arguments.get(index).from() == argument)
                .anyMatch(index -> callee.equals("swap")
                        || outline.routines().stream()
                                .filter(routine -> routine.name().equals(callee))
                                .flatMap(routine -> Variable.parametersOf(code, routine).stream()
                                        .skip(index)
                                        .limit(1))
                                .anyMatch(parameter -> parameter.isReference() && !parameter.isConstant()));
    }
}

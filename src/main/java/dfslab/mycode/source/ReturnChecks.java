package dfslab.mycode.source;

import java.util.List;

/**
 * Makes a C program report a missing {@code return}. A C++ compiler can check that itself. In C it is a fault only if the value is
 * used, so just those functions are checked whose value every call uses.
 */
final class ReturnChecks {
    private ReturnChecks() {}

    static void add(Outline outline, Edits edits) {
        Code code = outline.code();
        for (Routine routine : outline.routines()) {
            boolean returnsValue = !code.is(routine.head() - 1, "void") && code.is(routine.head() + 1, "(");
            List<Integer> calls = outline.callsOf(routine)
                    .boxed()
                    .filter(at -> outline.around(at).isPresent())
                    .toList();
            if (returnsValue && !calls.isEmpty() && calls.stream().allMatch(at -> usesValue(code, at))) {
                edits.before(routine.body().to(), " DFSLAB_NO_RETURN(" + routine.line() + ") ");
            }
        }
    }

    /** Whether a call's value is used. In a doubtful case, such as a comma expression, the answer is no. */
    private static boolean usesValue(Code code, int name) {
        int after = code.after(name + 1);
        return code.is(name - 1, ";", "{", "}", ")", "else", "do", ":", "?")
                ? !code.is(after, ";", ",", ":", ")")
                : !(code.is(name - 1, ",") && code.is(after, ";", ","));
    }
}

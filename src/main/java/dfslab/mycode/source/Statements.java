package dfslab.mycode.source;

import java.util.ArrayList;
import java.util.List;

/**
 * The statements in the body of a C or C++ function, found by their keywords and brackets. Those of a lambda within it are not its own.
 */
final class Statements {
    /**
     * One statement.
     *
     * @param needsBraces whether it is the whole body of an {@code if} or a loop, so that nothing can go before it
     * @param loop the first word of the loop whose body it is, or -1
     */
    record Statement(Code.Span span, boolean needsBraces, int loop) {}

    private final Code code;

    /** An outer one comes before those within it. */
    private final List<Statement> found = new ArrayList<>();

    private Statements(Code code) {
        this.code = code;
    }

    static List<Statement> of(Code code, Code.Span body) {
        Statements statements = new Statements(code);
        statements.block(body);
        return statements.found;
    }

    private void block(Code.Span inside) {
        int at = inside.from();
        while (at < inside.to()) {
            at = statement(at, inside.to(), false, -1);
        }
    }

    /** Returns the index after it. */
    private int statement(int from, int limit, boolean needsBraces, int loop) {
        if (from >= limit) {
            return limit;
        }
        if (code.is(from, "case") || (code.isWord(from) && code.is(from + 1, ":"))) {
            return statement(after(":", from, limit), limit, needsBraces, loop);
        }
        int index = found.size();
        found.add(new Statement(new Code.Span(from, from), needsBraces, loop));
        int to = Math.min(limit, end(from, limit));
        found.set(index, new Statement(new Code.Span(from, to), needsBraces, loop));
        return to;
    }

    private int end(int from, int limit) {
        int head = code.is(from + 1, "constexpr") ? from + 2 : from + 1;
        int body = code.after(head);
        if (code.is(from, "{")) {
            block(code.inside(from));
            return code.after(from);
        }
        if (code.is(from, "try")) {
            int end = end(from + 1, limit);
            while (code.is(end, "catch")) {
                end = end(code.after(end + 1), limit);
            }
            return end;
        }
        if (code.is(from, "do")) {
            return after(";", statement(from + 1, limit, true, -1), limit);
        }
        if (code.is(from, "if")) {
            int end = statement(body, limit, true, -1);
            return code.is(end, "else") ? statement(end + 1, limit, true, -1) : end;
        }
        // A name with arguments that a statement follows at once is a macro for a loop, such as rep(i, n).
        boolean isLoop = code.isWord(from)
                && code.is(head, "(")
                && !code.is(from, "return", "throw")
                && (code.is(from, "for", "while") || code.is(body, "{") || code.isWord(body));
        return isLoop ? statement(body, limit, true, code.is(from, "switch") ? -1 : from) : after(";", from, limit);
    }

    private int after(String symbol, int from, int limit) {
        int at = from;
        while (at < limit && !code.is(at, symbol)) {
            at = code.after(at);
        }
        return at + 1;
    }
}

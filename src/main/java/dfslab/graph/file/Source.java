package dfslab.graph.file;

import dfslab.text.BadInput;
import dfslab.text.InputText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Text in a language of brackets, DOT or GML, looked over before a recursive parser gets it. Both strings have the
 * original's length.
 *
 * @param text without comments, and in plain characters outside quotes
 * @param skeleton the same with each quoted part as a quote and NULs, so that a search finds only syntax
 */
record Source(String text, String skeleton) {
    static Source of(String original) {
        char[] text = original.toCharArray();
        char[] skeleton = original.toCharArray();
        for (int at = 0; at < text.length; ) {
            int comment = commentEnd(original, at);
            int quote = quoteEnd(original, at);
            blank(text, at, comment);
            blank(skeleton, at, comment);
            if (quote > at) {
                Arrays.fill(skeleton, at + 1, quote, '\0');
                skeleton[at] = '"';
            }
            if (comment == at && quote == at && text[at] > '~') {
                text[at] = (InputText.plain(String.valueOf(text[at])) + " ").charAt(0);
                skeleton[at] = text[at];
            }
            at = Math.max(at + 1, Math.max(comment, quote));
        }
        Source source = new Source(new String(text), new String(skeleton));
        GraphFiles.checkWords(source.skeleton().replace("\"", " q "));
        return source;
    }

    private static int commentEnd(String text, int at) {
        if (text.charAt(at) == '#' || text.startsWith("//", at)) {
            int end = text.indexOf('\n', at);
            return end < 0 ? text.length() : end;
        }
        if (text.startsWith("/*", at)) {
            int end = text.indexOf("*/", at + 2);
            return end < 0 ? text.length() : end + 2;
        }
        return at;
    }

    /** The end of a string in quotes, or of DOT's HTML strings in angle brackets. */
    private static int quoteEnd(String text, int start) {
        char opening = text.charAt(start);
        if (opening != '"' && opening != '<') {
            return start;
        }
        int depth = 1;
        for (int at = start + 1; at < text.length(); at++) {
            char c = text.charAt(at);
            if (opening == '"' && c == '\\') {
                at++;
            } else if (c == (opening == '"' ? '"' : '>') && --depth == 0) {
                return at + 1;
            } else if (opening == '<' && c == '<') {
                depth++;
            }
        }
        throw new BadInput("graph.unclosed", String.valueOf(opening)).atLine(line(text, start));
    }

    private static void blank(char[] text, int from, int to) {
        for (int at = from; at < to; at++) {
            text[at] = text[at] == '\n' ? '\n' : ' ';
        }
    }

    private static int line(String text, int offset) {
        return 1 + (int) text.chars().limit(offset).filter(c -> c == '\n').count();
    }

    int line(int offset) {
        return line(text, offset);
    }

    /** Where a graph starts and ends. */
    record Span(int start, int end) {}

    /** The graphs, each from a match of the header, which ends in the opening bracket, to the closing one. */
    List<Span> graphs(Pattern header, char opening, char closing) {
        List<Span> graphs = new ArrayList<>();
        Matcher match = header.matcher(skeleton);
        int from = 0;
        while (match.find(from)) {
            int end = end(match.end() - 1, opening, closing);
            graphs.add(new Span(match.start(), end));
            from = end;
        }
        int stray = skeleton.indexOf(closing, from);
        if (from > 0 && stray >= 0) {
            throw new BadInput("graph.unopened", String.valueOf(closing)).atLine(line(stray));
        }
        return graphs;
    }

    /** The place after the bracket that closes the one at {@code start}. */
    int end(int start, char opening, char closing) {
        int depth = 0;
        for (int at = start; at < skeleton.length(); at++) {
            if (skeleton.charAt(at) == opening && ++depth > GraphFiles.MAX_NESTING) {
                throw new BadInput("graph.limit.nesting", GraphFiles.MAX_NESTING).atLine(line(at));
            }
            if (skeleton.charAt(at) == closing && --depth == 0) {
                return at + 1;
            }
        }
        throw new BadInput("graph.unclosed", String.valueOf(opening)).atLine(line(start));
    }

    /** One graph, after blank lines that keep the line numbers. */
    Source only(Span span) {
        String above = "\n".repeat(line(span.start()) - 1);
        return new Source(
                above + text.substring(span.start(), span.end()), above + skeleton.substring(span.start(), span.end()));
    }

    /** The text with each match in the skeleton rewritten. */
    String rewritten(Pattern pattern, UnaryOperator<String> change) {
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (Matcher match = pattern.matcher(skeleton); match.find(); copied = match.end()) {
            result.append(text, copied, match.start()).append(change.apply(text.substring(match.start(), match.end())));
        }
        return result.append(text, copied, text.length()).toString();
    }
}

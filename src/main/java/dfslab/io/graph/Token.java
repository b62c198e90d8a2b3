package dfslab.io.graph;

import dfslab.engine.text.BadInput;
import dfslab.engine.text.InputText;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A word, a mark, or all that stands between two brackets.
 *
 * @param text for a group, its opening bracket
 * @param gap the white space before it
 * @param inside a group's tokens, from however many lines
 */
record Token(Kind kind, String text, int line, String gap, List<Token> inside) {
    enum Kind {
        WORD,
        QUOTED,
        /** A dash or an arrow between two names. */
        LINK,
        /** Punctuation, such as a comma, a colon or an equals sign. */
        MARK,
        GROUP
    }

    private static final Pattern PUNCTUATED_NUMBER = Pattern.compile("[^\\p{L}\\p{So}]*+");
    private static final Pattern NUMBER = Pattern.compile("[-+]?+(?:\\d++(?:[-.:/_]\\d++)*+\\.?+|\\.\\d++)|[-+]?∞");
    private static final Pattern STRAY_END = Pattern.compile("[-'!?&@^~`%#*\\\\].*|.*[-&@^~`\\\\]");

    boolean is(String marks) {
        return kind == Kind.MARK && marks.contains(text);
    }

    boolean isGroup() {
        return kind == Kind.GROUP;
    }

    boolean isArrow() {
        return kind == Kind.LINK
                && (text.contains("irectedEdge") ? text.contains("[D") : text.matches("[-=]*>|<-*|[→←\uF3D5]"));
    }

    /** Whether it is an arrow from right to left. */
    boolean pointsBack() {
        return isArrow() && text.matches("<-*|←");
    }

    /** Whether it can name a vertex. Punctuation can, but only in quotes. */
    boolean isName() {
        return kind == Kind.QUOTED ? !text.isBlank() : kind == Kind.WORD && isName(text);
    }

    static boolean isName(String word) {
        return PUNCTUATED_NUMBER.matcher(word).matches()
                ? NUMBER.matcher(word).matches()
                : !STRAY_END.matcher(word).matches() || word.matches("-(?i:inf\\w*)|@\\w.*");
    }

    BadInput complaint() {
        return new BadInput("graph.unexpected", InputText.excerpt(text)).atLine(line);
    }

    /** The runs of tokens between the separators, of which there is one more than separators. */
    static List<List<Token>> split(List<Token> tokens, Predicate<Token> separator) {
        List<List<Token>> pieces = new ArrayList<>();
        int from = 0;
        for (int at = 0; at <= tokens.size(); at++) {
            if (at == tokens.size() || separator.test(tokens.get(at))) {
                pieces.add(tokens.subList(from, at));
                from = at + 1;
            }
        }
        return pieces;
    }

    static int indexOf(List<Token> tokens, Predicate<Token> wanted) {
        return IntStream.range(0, tokens.size())
                .filter(at -> wanted.test(tokens.get(at)))
                .findFirst()
                .orElse(-1);
    }
}

package dfslab.io.graph;

import dfslab.engine.text.BadInput;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits text into tokens, matches its brackets, and drops the comments of the usual programming languages. */
final class Lexer {
    private static final Pattern TOKEN = Pattern.compile("(\\s*+)(?:"
            + "(?<remark>(?<![^\\s,;\\])}])(?:#(?=\\s|$)|(?<=[\\s\\])}])#|//).*+)"
            + "|(?<block>/\\*|\\(\\*)"
            + "|(?<quoted>\"(?:[^\"\\\\]++|\\\\.|\"\")*+\"|'[^']*+'(?!\\w)|“[^“”]*+”|‘[^‘’]*+’)"
            + "|(?<link>\\\\\\[(?:Und|D)irectedEdge]|<?+(?:-++|=++)>|<-++(?!\\d)|--++|-(?![\\w.∞])|[→←↔⟷–—\uF3D4\uF3D5])"
            + "|(?<word>(?:[^-\\s,;:|=()\\[\\]{}<>\"“”\\\\/→←↔⟷–—\uF3D4\uF3D5]++|-(?=[\\w.∞\\p{L}])|/(?!\\*))++)"
            + "|(?<mark>\\S))");
    private static final Pattern JOINING_COLON = Pattern.compile(".*\\w:\\w.*:.*");
    private static final String OPENING = "([{<";
    private static final String CLOSING = ")]}>";

    private final List<List<Token>> lines = new ArrayList<>();
    private final Deque<Token> open = new ArrayDeque<>();
    private List<Token> line = new ArrayList<>();
    /** What ends the comment that is open; empty if none is. */
    private String commentEnd = "";

    private Lexer() {}

    /** The tokens of each line. A line goes on for as long as a bracket is open, or it ends in an equals sign. */
    static List<List<Token>> read(List<Lines.Line> text) {
        Lexer lexer = new Lexer();
        text.forEach(each -> each.read(() -> lexer.accept(each)));
        Token unclosed = lexer.open.peekLast();
        if (unclosed != null) {
            throw new BadInput("graph.unclosed", unclosed.text()).atLine(unclosed.line());
        }
        if (!lexer.line.isEmpty()) {
            lexer.lines.add(lexer.line);
        }
        return lexer.lines;
    }

    private void accept(Lines.Line source) {
        String text = source.text();
        // Names such as 10:30 keep their colons.
        boolean colonsJoin = open.isEmpty()
                && JOINING_COLON
                        .matcher(text.substring(0, Math.min(200, text.length())))
                        .matches();
        Matcher match = TOKEN.matcher(text).useTransparentBounds(true);
        for (int at = afterComment(text, 0);
                at < text.length() && match.region(at, text.length()).lookingAt();
                at = afterComment(text, match.end())) {
            String gap = at == 0 ? " " : match.group(1);
            String word = match.group().strip();
            if (match.group("block") != null) {
                commentEnd = word.equals("/*") ? "*/" : "*)";
            } else if (match.group("quoted") != null) {
                add(new Token(
                        Token.Kind.QUOTED,
                        word.substring(1, word.length() - 1)
                                .replace("\\\"", "\"")
                                .replace("\"\"", "\"")
                                .strip(),
                        source.number(),
                        gap,
                        List.of()));
            } else if (match.group("mark") != null) {
                mark(new Token(Token.Kind.MARK, word, source.number(), gap, List.of()), text.indexOf('>', at) >= 0);
            } else if (match.group("remark") == null) {
                add(new Token(
                        match.group("link") == null ? Token.Kind.WORD : Token.Kind.LINK,
                        word,
                        source.number(),
                        gap,
                        List.of()));
                joinAcrossColon(colonsJoin && open.isEmpty());
            }
        }
        if (open.isEmpty() && !line.isEmpty() && !line.get(line.size() - 1).is("=")) {
            lines.add(line);
            line = new ArrayList<>();
        }
    }

    private int afterComment(String text, int from) {
        int end = text.indexOf(commentEnd, from);
        if (end < 0) {
            return text.length();
        }
        end += commentEnd.length();
        commentEnd = "";
        return end;
    }

    private void joinAcrossColon(boolean wanted) {
        List<Token> last = line.subList(Math.max(0, line.size() - 3), line.size());
        if (wanted
                && last.size() == 3
                && last.get(1).is(":")
                && last.get(0).kind() == Token.Kind.WORD
                && last.get(2).kind() == Token.Kind.WORD
                && last.get(1).gap().isEmpty()
                && last.get(2).gap().isEmpty()) {
            Token joined = new Token(
                    Token.Kind.WORD,
                    last.get(0).text() + ":" + last.get(2).text(),
                    last.get(0).line(),
                    last.get(0).gap(),
                    List.of());
            last.clear();
            line.add(joined);
        }
    }

    private void mark(Token mark, boolean angleCloses) {
        String inner = open.isEmpty() ? "" : open.element().text();
        int closing = CLOSING.indexOf(mark.text());
        if (mark.is("\"“")) {
            throw new BadInput("graph.unclosed", mark.text());
        }
        if (mark.is("([{") || (mark.is("<") && angleCloses)) {
            if (open.size() == GraphFiles.MAX_NESTING) {
                throw new BadInput("graph.limit.nesting", GraphFiles.MAX_NESTING);
            }
            Token group = new Token(Token.Kind.GROUP, mark.text(), mark.line(), mark.gap(), new ArrayList<>());
            add(group);
            open.push(group);
        } else if (closing >= 0 && inner.equals(OPENING.substring(closing, closing + 1))) {
            open.pop();
        } else if (mark.is(")]}")) {
            throw new BadInput("graph.unopened", mark.text());
        } else if (mark.is(">")) {
            add(new Token(Token.Kind.LINK, mark.text(), mark.line(), mark.gap(), List.of()));
        } else {
            add(mark);
        }
    }

    private void add(Token token) {
        (open.isEmpty() ? line : open.element().inside()).add(token);
    }
}

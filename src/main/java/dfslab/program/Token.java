package dfslab.program;

import dfslab.picture.Role;
import dfslab.text.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A stretch of a line of code, and its colour. */
public record Token(String text, Role role) {
    private static final Set<String> KEYWORDS = Set.of(
            "void", "int", "bool", "if", "else", "for", "continue", "return", "def", "global", "in", "and", "not");
    private static final Pattern LITERAL = Pattern.compile("\\d+|\".*\"|[Tt]rue|[Ff]alse");
    private static final Pattern PIECE = Pattern.compile("\"[^\"]*\"|\\w+|[^\\w\"]+");

    /** The key of the message that translates this token, if it is a comment. */
    public Optional<String> commentKey() {
        return role == Role.MUTED && !text.isEmpty()
                ? Optional.of("comment." + text.replaceAll("\\W+", " ").strip().replace(' ', '-'))
                : Optional.empty();
    }

    /** The text, with a comment in the reader's language. */
    public String text(Language language) {
        return commentKey()
                .map(key -> text.substring(0, text.indexOf(' ') + 1) + language.say(key))
                .orElse(text);
    }

    static List<Token> split(String line, CodeLanguage language) {
        int comment = line.contains(language.comment()) ? line.indexOf(language.comment()) : line.length();
        List<Token> tokens = new ArrayList<>();
        for (String piece : PIECE.matcher(line.substring(0, comment))
                .results()
                .map(MatchResult::group)
                .toList()) {
            Role role = KEYWORDS.contains(piece)
                    ? Role.KEYWORD
                    : LITERAL.matcher(piece).matches() ? Role.TWIN : Role.TEXT;
            boolean continues =
                    !tokens.isEmpty() && tokens.get(tokens.size() - 1).role() == role;
            tokens.add(new Token(continues ? tokens.remove(tokens.size() - 1).text() + piece : piece, role));
        }
        tokens.add(new Token(line.substring(comment), Role.MUTED));
        return tokens;
    }
}

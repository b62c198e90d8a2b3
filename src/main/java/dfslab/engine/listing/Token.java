package dfslab.engine.listing;

import dfslab.engine.picture.Role;
import dfslab.engine.text.Language;
import dfslab.engine.text.Patterns;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A stretch of a line of code, and its colour.
 *
 * @param commentKey the key of the message that translates the token, if it is a comment
 */
public record Token(String text, Role role, Optional<String> commentKey) {
    private static final Set<String> KEYWORDS = Set.of(
            "void",
            "int",
            "bool",
            "if",
            "else",
            "for",
            "while",
            "continue",
            "return",
            "def",
            "global",
            "in",
            "and",
            "not");
    private static final Pattern LITERAL = Pattern.compile("\\d+|\".*\"|[Tt]rue|[Ff]alse");
    private static final Pattern PIECE = Pattern.compile("\"[^\"]*\"|\\w+|[^\\w\"]+");

    /** The text, with a comment in the reader's language. */
    public String text(Language language) {
        return commentKey()
                .map(key -> text.substring(0, text.indexOf(' ') + 1) + language.say(key))
                .orElse(text);
    }

    static List<Token> split(String line, CodeLanguage language, String problemId) {
        int comment = line.contains(language.comment()) ? line.indexOf(language.comment()) : line.length();
        List<Token> tokens = new ArrayList<>();
        for (String piece : Patterns.findAll(PIECE, line.substring(0, comment))) {
            Role role = KEYWORDS.contains(piece)
                    ? Role.KEYWORD
                    : LITERAL.matcher(piece).matches() ? Role.TWIN : Role.TEXT;
            boolean continues =
                    !tokens.isEmpty() && tokens.get(tokens.size() - 1).role() == role;
            tokens.add(new Token(
                    continues ? tokens.remove(tokens.size() - 1).text() + piece : piece, role, Optional.empty()));
        }
        String remark = line.substring(comment);
        String key =
                problemId + ".comment." + remark.replaceAll("\\W+", " ").strip().replace(' ', '-');
        tokens.add(new Token(remark, Role.MUTED, Optional.of(key).filter(any -> !remark.isEmpty())));
        return tokens;
    }
}

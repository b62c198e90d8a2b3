package dfslab.mycode.source;

import dfslab.engine.text.BadInput;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A user's program.
 *
 * @param name the file's name as the user gave it; empty for pasted text
 */
public record SourceFile(String name, String text, SourceLanguage language) {
    /** A log has two bytes for a line's number. */
    private static final int MOST_LINES = 20_000;

    private static final int MOST_LETTERS = 1_000_000;
    private static final Set<String> READERS = Set.of(
            "scanf",
            "scanf_s",
            "fscanf",
            "cin",
            "getchar",
            "gets",
            "fgets",
            "fread",
            "ifstream",
            "stdin",
            "Scanner",
            "BufferedReader",
            "StreamTokenizer",
            "input",
            "open");

    public static SourceFile of(String name, String text) {
        if (text.isBlank()) {
            throw new BadInput("code.empty");
        }
        if (text.indexOf('\0') >= 0) {
            throw new BadInput("input.binary");
        }
        if (text.length() > MOST_LETTERS || text.lines().count() > MOST_LINES) {
            throw new BadInput("code.too-long", MOST_LINES, MOST_LETTERS);
        }
        return new SourceFile(
                name, text, SourceLanguage.of(name, text).orElseThrow(() -> new BadInput("code.no-language")));
    }

    /** The numbers that its code spells out. */
    public Set<String> numbers() {
        return textsOf(Lexeme.Kind.NUMBER).collect(Collectors.toSet());
    }

    public boolean readsInput() {
        return textsOf(Lexeme.Kind.WORD).anyMatch(READERS::contains);
    }

    private Stream<String> textsOf(Lexeme.Kind kind) {
        return Lexeme.split(text, language).stream()
                .filter(lexeme -> lexeme.kind() != Lexeme.Kind.COMMENT)
                .flatMap(lexeme -> lexeme.kind() == Lexeme.Kind.DIRECTIVE
                        ? Lexeme.split(lexeme.text().substring(1), language).stream()
                        : Stream.of(lexeme))
                .filter(lexeme -> lexeme.kind() == kind)
                .map(Lexeme::text);
    }
}

package dfslab.mycode.source;

import static java.util.stream.Collectors.joining;

import dfslab.engine.text.BadInput;
import dfslab.engine.text.Message;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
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

    /** Its code, without comments and spaces. */
    public String bare() {
        return Lexeme.split(text, language).stream()
                .filter(lexeme -> lexeme.kind() != Lexeme.Kind.COMMENT)
                .map(Lexeme::text)
                .collect(joining());
    }

    /** For a file that starts nothing by itself, the call that it seems to want, such as {@code fib(n)}. */
    public Optional<String> callToAskFor() {
        Outline outline = Outline.of(this);
        Code code = outline.code();
        List<Routine> routines = outline.routines();
        boolean starts = language == SourceLanguage.PYTHON
                ? code.all()
                        .indexes()
                        .anyMatch(at -> code.isWord(at)
                                && !code.is(at - 1, "def")
                                && outline.around(at).isEmpty()
                                && routines.stream()
                                        .anyMatch(routine -> routine.name().equals(code.text(at))))
                : Pattern.compile("\\bmain\\s*\\(").matcher(text).find();
        CallGraph<Routine> graph = outline.callGraph();
        // The one to call is the one that leads to most of the others.
        return starts
                ? Optional.empty()
                : routines.stream()
                        .filter(routine -> !routine.name().startsWith("__"))
                        .max(Comparator.comparingLong(routine ->
                                graph.withHelpers(routine).stream().distinct().count()))
                        .map(routine -> routine.name()
                                + routine.parameters().stream()
                                        .filter(name -> !name.equals("self"))
                                        .collect(joining(", ", "(", ")")));
    }

    /** Java's methods need a class around them. It goes on a line that is there already. */
    SourceFile inAClass() {
        if (language != SourceLanguage.JAVA
                || textsOf(Lexeme.Kind.WORD).anyMatch(Set.of("class", "interface", "enum", "record")::contains)) {
            return this;
        }
        int imports = Pattern.compile("(?m)^import [^;]*;")
                .matcher(text)
                .results()
                .mapToInt(MatchResult::end)
                .max()
                .orElse(0);
        return new SourceFile(
                name, text.substring(0, imports) + "class Solution { " + text.substring(imports) + "\n}", language);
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

    public Message title() {
        return name.isEmpty() ? Message.of("code.unnamed", language.title()) : Message.verbatim(name);
    }

    /** The names of its functions, apart from those that any program has. Those that search come first. */
    public List<String> functions() {
        Outline outline = Outline.of(this);
        return Stream.concat(outline.searches().stream(), outline.routines().stream())
                .map(Routine::name)
                .filter(own -> !own.matches("main|__.*"))
                .distinct()
                .toList();
    }
}

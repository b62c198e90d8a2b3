package dfslab.mycode.process;

import dfslab.mycode.source.Lexeme;
import dfslab.mycode.source.SourceFile;
import dfslab.text.BadInput;
import dfslab.text.InputText;
import dfslab.text.Message;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The first complaint of a compiler, at the user's own line. */
public final class CompileError extends BadInput {
    private static final Pattern ERROR = Pattern.compile("(?:fatal )?error: (.*)|(undefined reference.*)");
    private static final Pattern PLACE = Pattern.compile("(?m)^(?:program\\.\\w+|(?!Tracer)[^\\s:]+\\.java):(\\d+):");
    private static final Pattern OF_A_STANDARD = Pattern.compile(
            "ambiguous|redeclar|redefinition|conflict|std=|C\\+\\+\\d|\\W(gets|ranges|popcount|contains|span|erase_if|random_shuffle)\\W");
    private static final int MOST_LETTERS = 200;

    private final int line;
    private final String cause;

    private CompileError(Message message, int line, String cause) {
        super(message);
        this.line = line;
        this.cause = cause;
    }

    static CompileError of(SourceFile source, Exit exit) {
        String text = exit.errors() + exit.output();
        Matcher error = ERROR.matcher(text);
        boolean found = error.find();
        String cause =
                InputText.excerpt(found ? error.group(error.group(1) == null ? 2 : 1) : text.strip(), MOST_LETTERS);
        // An error in a library's template comes after the user's line that has led to it.
        int line = PLACE.matcher(found ? text.substring(0, error.end()) : "")
                .results()
                .mapToInt(place -> Integer.parseInt(place.group(1)))
                .reduce(0, (earlier, later) -> later);
        BadInput complaint = exit.cause() == Exit.Cause.OUT_OF_TIME
                ? new BadInput("code.build-endless")
                : lookAlike(source, line)
                        .map(odd -> new BadInput("code.look-alike", odd, "%04X".formatted(odd.codePointAt(0)), cause))
                        .orElseGet(() -> new BadInput("code.compile-error", cause));
        complaint = line > 0 ? complaint.atLine(line) : complaint;
        Message message = (source.name().isEmpty() ? complaint : complaint.in(source.name())).message();
        return new CompileError(message, line, cause);
    }

    /** A Chinese input method or a web page leaves characters that look right, and that a compiler names by their bytes. */
    private static Optional<String> lookAlike(SourceFile source, int line) {
        return Lexeme.split(source.text(), source.language()).stream()
                .filter(lexeme -> lexeme.line() == line
                        && lexeme.kind() == Lexeme.Kind.SYMBOL
                        && lexeme.text().charAt(0) > '~')
                .findFirst()
                .map(Lexeme::text);
    }

    /** Whether another C++ standard could help. Trying them for a missing semicolon would only keep the user waiting. */
    static boolean dependsOnStandard(Exit exit) {
        return exit.errors()
                .lines()
                .anyMatch(line ->
                        line.contains("error") && OF_A_STANDARD.matcher(line).find());
    }

    /** 0 if the compiler has named none. */
    public int line() {
        return line;
    }

    String cause() {
        return cause;
    }
}

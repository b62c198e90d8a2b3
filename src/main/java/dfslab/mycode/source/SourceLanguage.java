package dfslab.mycode.source;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The languages that a user's program may be in. */
public enum SourceLanguage {
    C("C", ".*\\.c"),
    CPP("C/C++", ".*\\.(cpp|cc|cxx|c\\+\\+)"),
    JAVA("Java", ".*\\.java"),
    PYTHON("Python", ".*\\.py[w3]?");

    private static final Pattern INCLUDE = Pattern.compile("(?m)^\\h*+#\\h*+include\\h*+[<\"]|\\bint\\h++main\\h*+\\(");
    private static final Pattern CLASS =
            Pattern.compile("\\bvoid\\s++main\\s*+\\(\\s*+(final\\s++)?String|\\b(IO|System\\.out)\\.print");
    private static final Pattern SCRIPT =
            Pattern.compile("(?m)^\\h*+def\\h++\\w++\\h*+\\(|(^|:)\\h*+(print|sys\\.stdout\\.write)\\h*+\\(");

    // Files that have only a function or a class, as on LeetCode.
    private static final Pattern METHOD =
            Pattern.compile("(?m)^\\h*+(public|private)\\h[^\\n:;=(]*+\\([^\\n;]*\\)[^\\n;]*+\\s*+\\{?");
    private static final Pattern FUNCTION = Pattern.compile(
            "(?m)^\\h*+(public:|(void|bool|int|long|double|char|string|vector)\\b[^\\n;=(]*+\\([^\\n;]*\\)\\s*+\\{)");

    private final String title;
    private final String fileNames;

    SourceLanguage(String title, String fileNames) {
        this.title = title;
        this.fileNames = fileNames;
    }

    public String title() {
        return title;
    }

    /** By the file's name, or else by its text. C without a name passes for C++, and is tried as both. */
    public static Optional<SourceLanguage> of(String fileName, String text) {
        return Stream.of(values())
                .filter(language -> fileName.toLowerCase(Locale.ROOT).matches(language.fileNames))
                .findFirst()
                .or(() -> Optional.of(CPP).filter(any -> INCLUDE.matcher(text).find()))
                .or(() -> Optional.of(JAVA).filter(any -> CLASS.matcher(text).find()))
                .or(() -> Optional.of(PYTHON).filter(any -> SCRIPT.matcher(text).find()))
                .or(() -> Optional.of(JAVA).filter(any -> METHOD.matcher(text).find()))
                .or(() -> Optional.of(CPP).filter(any -> FUNCTION.matcher(text).find()));
    }
}

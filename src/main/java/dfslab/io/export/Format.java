package dfslab.io.export;

import dfslab.engine.problem.HasJudge;
import dfslab.engine.problem.Problem;
import dfslab.engine.text.BadInput;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The kinds of file that can be written. */
public enum Format {
    PNG("png"),
    SVG("svg"),
    GIF("gif"),
    /** Numbered PNG files. */
    FRAMES("png"),
    TEXT("txt"),
    JUDGE("txt"),
    CSV("csv"),
    /** A scene as a web page. */
    HTML("html");

    private final String extension;

    Format(String extension) {
        this.extension = extension;
    }

    public String extension() {
        return extension;
    }

    public boolean holdsResults() {
        return this == TEXT || this == JUDGE || this == CSV;
    }

    public static Format of(String fileName) {
        return Arrays.stream(values())
                .filter(format -> fileName.toLowerCase(Locale.ROOT).endsWith("." + format.extension))
                .findFirst()
                .orElseThrow(() -> new BadInput("export.extension", fileName));
    }

    /** The forms in which a problem's results can be written. */
    public static List<Format> ofResults(Problem problem) {
        return problem instanceof HasJudge ? List.of(TEXT, JUDGE, CSV) : List.of(TEXT, CSV);
    }
}

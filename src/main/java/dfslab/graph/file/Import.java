package dfslab.graph.file;

import dfslab.text.BadInput;
import dfslab.text.InputText;
import java.io.StringReader;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jgrapht.nio.EventDrivenImporter;
import org.jspecify.annotations.Nullable;

/** One run of a JGraphT importer, which turns whatever goes wrong inside it into one message. */
final class Import {
    private static final Pattern PLACE = Pattern.compile("line (\\d{1,9}):\\d+ ");

    private final String format;
    private @Nullable RuntimeException first;

    Import(String format) {
        this.format = format;
    }

    /** Remembers a listener's complaint, because the parser may fail in other ways while it unwinds. */
    <T> Consumer<T> guarded(Consumer<T> listener) {
        return event -> {
            try {
                listener.accept(event);
            } catch (BadInput e) {
                first = first == null ? e : first;
                throw e;
            }
        };
    }

    /** @param original the text as the user wrote it, with the same lines */
    void run(EventDrivenImporter<?, ?> importer, String text, String original) {
        try {
            importer.importInput(new StringReader(text));
        } catch (BadInput e) {
            throw first == null ? e : first;
        } catch (RuntimeException | StackOverflowError | AssertionError e) {
            throw first == null ? explain(e, original) : first;
        }
    }

    private BadInput explain(Throwable trouble, String text) {
        Matcher place = PLACE.matcher(String.valueOf(trouble.getMessage()));
        if (!place.find()) {
            return new BadInput("graph.damaged", format);
        }
        int number = Integer.parseInt(place.group(1));
        String line = text.lines().skip(Math.max(0, number - 1)).findFirst().orElse("");
        return new BadInput("graph.syntax", format, InputText.excerpt(line.strip())).atLine(number);
    }
}

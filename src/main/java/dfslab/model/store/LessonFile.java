package dfslab.model.store;

import dfslab.text.Failure;
import dfslab.text.InputText;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A lesson's file.
 *
 * @param text what it held when it was last read or written
 */
public record LessonFile(Path path, String text) {
    /** Whether another program has changed it since. This reads the file. */
    public boolean wasEditedOutside() {
        try {
            return Files.exists(path) && !InputText.read(path).equals(text);
        } catch (Failure unreadable) {
            return true;
        }
    }
}

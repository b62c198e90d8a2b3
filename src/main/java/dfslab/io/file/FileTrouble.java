package dfslab.io.file;

import dfslab.engine.text.Message;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Says in plain words why a file could not be read or written. */
final class FileTrouble {
    private FileTrouble() {}

    static Message describe(IOException trouble) {
        if (trouble instanceof NoSuchFileException) {
            return Message.of("file.missing");
        }
        if (trouble instanceof AccessDeniedException) {
            return Message.of("file.denied");
        }
        if (trouble.getCause() instanceof IOException cause) {
            return describe(cause);
        }
        String reason = trouble instanceof FileSystemException system ? system.getReason() : trouble.getMessage();
        return Message.verbatim(reason == null ? trouble.getClass().getSimpleName() : reason);
    }
}

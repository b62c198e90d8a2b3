package dfslab.tools.tour;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.stage.FileChooser;
import javafx.stage.Window;

/** Answers the system's file choosers. They are not part of the scene graph, so xdotool types into them. */
final class FileChoosers {
    private static final Map<String, String> SIGNATURES =
            Map.of("png", "PNG", "gif", "GIF89a", "svg", "<svg", "html", "<!DOCTYPE html>");

    private final Path folder;
    private final Window main;
    private final Thread uiThread = Ui.read(Thread::currentThread);
    private Optional<Path> toOpen = Optional.empty();
    private int saves;

    FileChoosers(Path folder, Window main) {
        this.folder = folder;
        this.main = main;
    }

    /** The next chooser that opens a file gets this one. Any other such chooser is cancelled. */
    void offer(Path file) {
        toOpen = Optional.of(file);
    }

    /** If a chooser is opening, answers it. Returns the extension of the file that the app has then saved. */
    Optional<String> answer() {
        // The app waits for the window manager in a nested event loop, and then shows the chooser.
        Ui.within(Duration.ofSeconds(5), () -> isIn("show") || !Ui.read(Platform::isNestedLoopRunning));
        if (!isIn("show")) {
            return Optional.empty();
        }
        boolean isSaving = isIn("showSave");
        Ui.await("the file chooser", FileChoosers::hasKeyboard);
        String name = "f" + ++saves + "x";
        Optional<Path> answer = isSaving ? Optional.of(folder.resolve(name)) : toOpen;
        toOpen = Optional.empty();
        answer.ifPresent(file -> {
            xdotool("key", isSaving ? "ctrl+a" : "ctrl+l");
            xdotool("type", "--delay", "4", file.toString());
        });
        // GTK ignores Enter while it is still looking at the name.
        Ui.await("the file chooser to close", () -> {
            xdotool("key", answer.isPresent() ? "Return" : "Escape");
            return Ui.within(Duration.ofSeconds(2), () -> !isIn("show"));
        });
        Ui.act(() -> {});
        return isSaving ? Optional.of(checkSaved(name)) : Optional.empty();
    }

    private boolean isIn(String method) {
        return Stream.of(uiThread.getStackTrace())
                .anyMatch(frame -> frame.getClassName().equals(FileChooser.class.getName())
                        && frame.getMethodName().startsWith(method));
    }

    /** The chooser is the only large window that can be active while none of JavaFX's windows has the focus. */
    private static boolean hasKeyboard() {
        return Ui.read(() -> Window.getWindows().stream().noneMatch(Window::isFocused))
                && xdotool("getactivewindow", "getwindowgeometry").matches("(?s).*Geometry: \\d{3,}x.*");
    }

    private String checkSaved(String name) {
        Ui.await(
                "the file " + name,
                () -> !filesOf(name).isEmpty() && Ui.text(main, "notice").contains(name));
        String extension = "";
        for (File file : filesOf(name)) {
            extension = file.getName().replaceFirst(".*\\.", "");
            try {
                String content = Files.readString(file.toPath(), ISO_8859_1);
                Ui.require(
                        !content.isBlank() && content.contains(SIGNATURES.getOrDefault(extension, "")),
                        file + " is not what its name says");
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return extension;
    }

    private List<File> filesOf(String name) {
        return List.of(folder.toFile().listFiles((parent, file) -> file.startsWith(name)));
    }

    private static String xdotool(String... words) {
        try {
            Process process = new ProcessBuilder(Stream.concat(Stream.of("xdotool"), Stream.of(words))
                            .toList())
                    .redirectErrorStream(true)
                    .start();
            return new String(process.getInputStream().readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

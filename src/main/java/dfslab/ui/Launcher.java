package dfslab.ui;

import dfslab.scene.Scene;
import dfslab.text.Failure;
import dfslab.text.Language;
import dfslab.ui.dialog.FilePicker;
import dfslab.ui.kit.Fonts;
import dfslab.ui.model.Job;
import dfslab.ui.model.Settings;
import dfslab.ui.model.Workspace;
import dfslab.ui.window.MainWindow;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;

/** Starts JavaFX, shows the window, and returns when it is closed. */
public final class Launcher {
    /** Held, since a logger that is collected forgets its level. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private Launcher() {}

    public static void open(Optional<Scene> scene, Scene.Parser parser, Optional<Language> language) {
        CompletableFuture<Settings> closed = new CompletableFuture<>();
        startToolkit();
        Settings settings = Settings.load(Settings.usualFile());
        List<Scene> scenes = new ArrayList<>();
        PuzzleTab.ALL.forEach(puzzle -> settings.parse(Workspace.sceneKey(puzzle.first()), parser::parse)
                .ifPresent(scenes::add));
        Platform.runLater(() -> {
            try {
                show(settings, scenes, scene, parser, language).setOnHidden(event -> closed.complete(settings));
            } catch (RuntimeException | Error e) {
                closed.completeExceptionally(e);
            }
        });
        Fonts.prepare();
        closed.join().save();
    }

    private static void startToolkit() {
        // The jar holds JavaFX on the class path, which works, but which JavaFX warns about.
        JAVAFX_LOG.setLevel(Level.SEVERE);
        boolean needsX =
                System.getProperty("os.name").matches("Linux|.*BSD") && System.getProperty("glass.platform") == null;
        if (needsX && System.getenv().getOrDefault("DISPLAY", "").isBlank()) {
            throw new Failure("start.no-display");
        }
        try {
            Platform.setImplicitExit(false);
            Platform.startup(() -> {});
        } catch (RuntimeException | LinkageError e) {
            Throwable cause = e;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            String reason = String.valueOf(cause.getMessage());
            throw reason.contains("DISPLAY")
                    ? new Failure("start.no-display")
                    : new Failure("start.no-toolkit", reason);
        }
    }

    private static Stage show(
            Settings settings,
            List<Scene> remembered,
            Optional<Scene> asked,
            Scene.Parser parser,
            Optional<Language> language) {
        Workspace workspace =
                new Workspace(PuzzleTab.ALL.stream().map(PuzzleTab::first).toList(), settings, parser);
        language.ifPresent(chosen -> workspace.setLook(workspace.look().withLanguage(chosen)));
        workspace.remember(remembered);
        asked.ifPresentOrElse(workspace::open, () -> workspace.select(workspace.selected()));
        Stage stage = new Stage();
        MainWindow window = new MainWindow(stage, workspace, PuzzleTab.ALL, new FilePicker.Native(settings));
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {
            Logger.getLogger("dfslab").log(Level.SEVERE, "Unexpected error", error);
            Platform.runLater(() -> window.report(error));
        });
        window.show();
        Job.startForEffect(progress -> Rehearsal.of(PuzzleTab.ALL.get(0).first()));
        return stage;
    }
}

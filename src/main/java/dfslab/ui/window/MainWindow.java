package dfslab.ui.window;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dfslab.model.Look;
import dfslab.model.Workspace;
import dfslab.model.store.Settings;
import dfslab.model.tab.Tab;
import dfslab.picture.Theme;
import dfslab.player.Player;
import dfslab.scene.SceneFormat;
import dfslab.text.Assets;
import dfslab.ui.command.Actions;
import dfslab.ui.command.Command;
import dfslab.ui.dialog.CheckDialog;
import dfslab.ui.dialog.FilePicker;
import dfslab.ui.dialog.Prompts;
import dfslab.ui.dialog.WindowDialogs;
import dfslab.ui.kit.Kit;
import dfslab.ui.pane.Context;
import dfslab.ui.pane.PuzzlePanel;
import dfslab.work.Clock;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Application;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.TransferMode;
import javafx.stage.Stage;

/** The window. It draws the workspace once a frame, and builds its views anew when the look changes. */
public final class MainWindow {
    public static final int LEAST_WIDTH = 1024;
    public static final int LEAST_HEIGHT = 640;

    /**
     * Flat out, every pane changes in every batch. Touching the scene again before that is rendered would make the UI thread
     * wait for the renderer, so a batch is followed by a pause: this many seconds, or several times as long as it took.
     */
    private static final double LEAST_PAUSE = 0.1;

    private static final double PAUSE_PER_WORK = 5;

    private final Stage stage;
    private final Workspace workspace;
    private final Function<Context, PuzzlePanel> panels;
    private final Consumer<Runnable> closed;
    private final Actions actions = new Actions();

    private final FrameLoop frames = new FrameLoop(this::draw);
    private final Map<Tab, CheckDialog> checks = new HashMap<>();
    private final javafx.scene.Scene scene;
    /** For dialogs, which keep their usual size during a presentation. */
    private Kit kit;

    private Look look;
    private Chrome chrome;

    private boolean reporting;
    private double nextBatch;

    /** @param closed is handed what writes the settings for the last time, which is not for the UI thread to wait for */
    public MainWindow(
            Stage stage,
            SceneFormat format,
            Function<Context, PuzzlePanel> panels,
            Settings settings,
            FilePicker files,
            Consumer<Runnable> closed) {
        this.stage = stage;
        this.panels = panels;
        this.closed = closed;
        workspace = new Workspace(
                format, settings, Clock.SYSTEM, new TaskBackground(), new WindowDialogs(stage, this::kit, files));
        FileCommands fileCommands = new FileCommands(this, workspace, actions);
        fileCommands.register();
        new SearchCommands(this, workspace, actions).register();
        new ViewCommands(this, workspace, actions).register();
        look = workspace.preferences().look();
        kit = new Kit(look);
        chrome = build();
        scene = new javafx.scene.Scene(chrome.node(), WindowBounds.width(settings), WindowBounds.height(settings));
        dress();
        scene.setOnDragOver(event -> event.acceptTransferModes(TransferMode.COPY));
        scene.setOnDragDropped(event -> {
            fileCommands.take(event.getDragboard());
            event.setDropCompleted(true);
        });
        stage.setScene(scene);
        stage.setTitle(kit.say("app.name"));
        stage.getIcons().add(new Image(Assets.url("icon.png").toExternalForm(), true));
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.setOnCloseRequest(event -> {
            event.consume();
            actions.run(Command.QUIT);
        });
        WindowBounds.keep(stage, settings);
    }

    public void show() {
        draw(true);
        stage.show();
        workspace.onChange(frames::request);
        workspace.offerDraft();
        frames.request();
    }

    /** Stops all work, so that nothing outlives the window. */
    public void close() {
        Runnable save = workspace.close();
        frames.stop();
        stage.hide();
        closed.accept(save);
    }

    private Chrome build() {
        return new Chrome(new Kit(look), workspace, actions, panels);
    }

    private void dress() {
        Application.setUserAgentStylesheet(
                (kit.look().theme() == Theme.DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
        scene.getStylesheets().setAll(kit.stylesheets());
    }

    private void rebuild() {
        boolean presentationChanged =
                look.presenting() != workspace.preferences().look().presenting();
        look = workspace.preferences().look();
        kit = new Kit(look.onScreen(0));
        chrome = build();
        checks.clear();

        scene.setRoot(chrome.node());
        dress();
        if (presentationChanged) {
            stage.setFullScreenExitHint(kit.say("present.hint"));
            stage.setFullScreen(look.presenting());
        }
    }

    private boolean draw(boolean changed) {
        double now = Clock.SYSTEM.now();
        if (!changed && now < nextBatch && workspace.tab().search().player().motion() == Player.Motion.FINDING_ALL) {
            return true;
        }

        boolean stale = workspace.tick() || changed;
        if (!workspace.preferences().look().equals(look)) {
            rebuild();
        }
        if (stale) {
            chrome.refresh();
            workspace.tab().settle();
        } else {
            chrome.showFrame();
        }
        double done = Clock.SYSTEM.now();
        nextBatch = done + Math.max(LEAST_PAUSE, PAUSE_PER_WORK * (done - now));
        return workspace.isBusy();
    }

    /** Shows an error that nothing expected, one at a time, and lets the window go on. */
    public void report(Throwable error) {
        if (!reporting && stage.isShowing()) {
            reporting = true;
            Prompts.crash(kit, root(), error, () -> reporting = false);
        }
    }

    public Workspace workspace() {
        return workspace;
    }

    public Actions actions() {
        return actions;
    }

    Kit kit() {
        return kit;
    }

    Stage stage() {
        return stage;
    }

    Node root() {
        return chrome.node();
    }

    PuzzlePanel panel() {
        return chrome.tab().panel();
    }

    /** The window as it is now, without any notice lying over it. */
    WritableImage snapshot() {
        workspace.notices().dismiss();
        chrome.refresh();
        return scene.snapshot(null);
    }

    void showAbout() {
        chrome.header().showAbout(kit, root());
    }

    void showCheck() {
        checks.computeIfAbsent(workspace.tab(), tab -> new CheckDialog(kit, workspace, root()))
                .show();
    }
}

package dfslab.desktop.window;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dfslab.desktop.dialog.FilePicker;
import dfslab.desktop.dialog.Prompts;
import dfslab.desktop.dialog.WindowDialogs;
import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.Shortcuts;
import dfslab.desktop.model.Workspace;
import dfslab.desktop.model.service.Look;
import dfslab.desktop.model.store.Settings;
import dfslab.desktop.mycode.CheckDialog;
import dfslab.desktop.screen.TabScreen;
import dfslab.engine.picture.Theme;
import dfslab.io.system.SystemClock;
import dfslab.teach.command.Actions;
import dfslab.teach.command.Command;
import dfslab.teach.command.SearchCommands;
import dfslab.teach.mode.Tab;
import dfslab.teach.player.Player;
import dfslab.teach.scene.SceneFormat;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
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
    private final Consumer<Runnable> closed;
    private final Actions actions = new Actions(Shortcuts.IS_MAC);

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
    public MainWindow(Stage stage, SceneFormat format, Settings settings, FilePicker files, Consumer<Runnable> closed) {
        this.stage = stage;
        this.closed = closed;
        workspace = new Workspace(
                format,
                settings,
                SystemClock.INSTANCE,
                new TaskBackground(),
                new WindowDialogs(stage, this::kit, files));
        FileCommands fileCommands = new FileCommands(this, workspace, actions);
        fileCommands.register();
        new SearchCommands(workspace, workspace.clicker(), actions).register();
        new ViewCommands(this, workspace, actions).register();
        look = workspace.preferences().look();
        kit = new Kit(look);
        applyTheme();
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
        stage.getIcons().add(new Image(Kit.urlOf("icon.png"), true));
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
        return new Chrome(new Kit(look), workspace, actions);
    }

    /** It must come before the first control, which would load JavaFX's own theme. */
    private void applyTheme() {
        Application.setUserAgentStylesheet(
                (look.theme() == Theme.DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
    }

    private void dress() {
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
        applyTheme();
        dress();
        if (presentationChanged) {
            stage.setFullScreenExitHint(kit.say("present.hint"));
            stage.setFullScreen(look.presenting());
        }
    }

    private boolean draw(boolean changed) {
        double now = SystemClock.INSTANCE.now();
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
        double done = SystemClock.INSTANCE.now();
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

    TabScreen screen() {
        return chrome.tab();
    }

    /** The window as it is now, without any notice lying over it. */
    WritableImage snapshot() {
        workspace.notices().dismiss();
        chrome.refresh();
        return scene.snapshot(null);
    }

    void showCheck() {
        checks.computeIfAbsent(workspace.tabs().selected(), tab -> new CheckDialog(kit, workspace, tab, root()))
                .show();
    }
}

package dfslab.ui.window;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dfslab.picture.Theme;
import dfslab.player.Clock;
import dfslab.player.Player;
import dfslab.text.Assets;
import dfslab.ui.Actions;
import dfslab.ui.Command;
import dfslab.ui.PuzzleTab;
import dfslab.ui.dialog.CheckDialog;
import dfslab.ui.dialog.FilePicker;
import dfslab.ui.dialog.LessonEditor;
import dfslab.ui.dialog.Prompts;
import dfslab.ui.kit.Kit;
import dfslab.ui.model.TabModel;
import dfslab.ui.model.Workspace;
import dfslab.ui.pane.PuzzlePanel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.application.Application;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.TransferMode;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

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
    private final List<PuzzleTab> puzzles;
    private final FilePicker files;
    private final Actions actions = new Actions();
    private final FileCommands fileCommands;
    private final FrameLoop frames = new FrameLoop(this::draw);
    private final Map<Integer, CheckDialog> checks = new HashMap<>();
    private final javafx.scene.Scene scene;
    private Kit kit;
    private Chrome chrome;
    private @Nullable LessonEditor editor;
    private boolean reporting;
    private double nextBatch;

    public MainWindow(Stage stage, Workspace workspace, List<PuzzleTab> puzzles, FilePicker files) {
        this.stage = stage;
        this.workspace = workspace;
        this.puzzles = puzzles;
        this.files = files;
        fileCommands = new FileCommands(this, workspace, actions, files);
        fileCommands.register();
        new SearchCommands(this, workspace, actions).register();
        new ViewCommands(this, workspace, actions).register();
        kit = new Kit(workspace.look());
        chrome = build();
        scene = new javafx.scene.Scene(
                chrome.node(), WindowBounds.width(workspace.settings()), WindowBounds.height(workspace.settings()));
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
        WindowBounds.keep(stage, workspace);
        workspace.onChange(frames::request);
    }

    public void show() {
        draw(true);
        stage.show();
        frames.request();
    }

    /** Stops all work, so that nothing outlives the window. */
    public void close() {
        workspace.onChange(() -> {});
        frames.stop();
        workspace.close();
        stage.hide();
    }

    private Chrome build() {
        return new Chrome(
                kit,
                workspace,
                actions,
                puzzles,
                name -> fileCommands.onceSaved(() -> workspace.lessons().openShipped(name)));
    }

    private void dress() {
        Application.setUserAgentStylesheet(
                (kit.look().theme() == Theme.DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
        scene.getStylesheets().setAll(kit.stylesheets());
    }

    private void rebuild() {
        boolean presentationChanged =
                kit.look().presenting() != workspace.look().presenting();
        kit = new Kit(workspace.look());
        chrome = build();
        checks.clear();
        if (editor != null) {
            editor.close();
        }
        editor = null;
        scene.setRoot(chrome.node());
        dress();
        if (presentationChanged) {
            stage.setFullScreenExitHint(kit.say("present.hint"));
            stage.setFullScreen(kit.look().presenting());
        }
    }

    private boolean draw(boolean changed) {
        double now = Clock.SYSTEM.now();
        TabModel shown = workspace.tab();
        if (!changed && now < nextBatch && shown.player().motion() == Player.Motion.FINDING_ALL) {
            return true;
        }

        boolean stale = changed;
        for (TabModel tab : workspace.tabs()) {
            stale |= tab.tick(now) && tab.equals(shown);
        }
        if (!workspace.look().equals(kit.look())) {
            rebuild();
        }
        if (stale) {
            chrome.refresh();
            if (editor != null) {
                editor.refresh();
            }
            shown.settle();
        } else {
            chrome.showFrame();
        }
        double done = Clock.SYSTEM.now();
        nextBatch = done + Math.max(LEAST_PAUSE, PAUSE_PER_WORK * (done - now));
        return workspace.chore().isPresent() || workspace.tabs().stream().anyMatch(TabModel::isBusy);
    }

    /** Shows an error that nothing expected, one at a time, and lets the window go on. */
    public void report(Throwable error) {
        if (!reporting && stage.isShowing()) {
            reporting = true;
            Prompts.crash(kit, root(), error, () -> reporting = false);
        }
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

    /** Hands input to the tab that its file is for, or else to the one on show, and says whether that reads any. */
    boolean load(String text, String fileName) {
        IntStream.range(0, puzzles.size())
                .filter(index -> puzzles.get(index).ownsFile().test(fileName))
                .findFirst()
                .ifPresent(workspace::select);
        return panel().load(text, fileName);
    }

    /** The window as it is now, without any notice lying over it. */
    WritableImage snapshot() {
        workspace.setNotice(null);
        chrome.refresh();
        return scene.snapshot(null);
    }

    void showAbout() {
        chrome.header().showAbout(root());
    }

    void showCheck() {
        checks.computeIfAbsent(
                        workspace.selected(),
                        index -> new CheckDialog(
                                kit, workspace, root(), puzzles.get(index).judge(), files))
                .show();
    }

    void showEditor() {
        if (editor == null) {
            editor = new LessonEditor(kit, workspace, actions, root());
        }
        editor.show();
    }
}

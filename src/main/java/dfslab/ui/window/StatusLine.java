package dfslab.ui.window;

import dfslab.model.Status;
import dfslab.model.Workspace;
import dfslab.search.Progress;
import dfslab.ui.command.Actions;
import dfslab.ui.command.Command;
import dfslab.ui.kit.Kit;
import dfslab.ui.kit.View;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.StackPane;
import org.controlsfx.control.StatusBar;

/** Where the search is, and whatever long work is going on, with its progress and a way to cancel it. */
final class StatusLine implements View {

    /** Room for the progress bar and the links. */
    private static final double RIGHT_WIDTH = 370;

    private final Kit kit;
    private final Workspace workspace;
    private final StatusBar bar = new StatusBar();
    private final Label text;
    private final ProgressBar progress = new ProgressBar(0);
    private final Hyperlink cancel;
    private final Hyperlink resume;

    StatusLine(Kit kit, Workspace workspace, Actions actions) {
        this.kit = kit;
        this.workspace = workspace;
        text = Kit.named(kit.label("", "muted", "small"), "status");
        text.prefWidthProperty().bind(bar.widthProperty().subtract(kit.px(RIGHT_WIDTH)));
        cancel = Kit.styled(kit.link("status.cancel", this::cancel), "small");
        resume = Kit.styled(kit.link("status.resume", this::resume), "small");
        Hyperlink goTo =
                Kit.styled(kit.link(Command.GO_TO_STEP.messageKey(), () -> actions.run(Command.GO_TO_STEP)), "small");
        progress.setPrefWidth(kit.px(140));
        progress.setId("progress");
        bar.setText("");
        bar.setFocusTraversable(false);
        bar.getLeftItems().add(kit.row(0, text));
        bar.getRightItems().add(kit.row(12, progress, new StackPane(cancel, resume), goTo));
    }

    @Override
    public Node node() {
        return bar;
    }

    @Override
    public void refresh() {
        Status status = Status.of(workspace);
        double fraction = status instanceof Status.Working working ? working.fraction() : Progress.UNKNOWN;
        text.setText(kit.say(status.text()));
        progress.setVisible(fraction >= 0);
        progress.setProgress(Math.round(Math.max(0, fraction) * 100) / 100.0);
        cancel.setVisible(status instanceof Status.Working);
        resume.setVisible(status instanceof Status.Stopped);
    }

    private void cancel() {
        if (Status.of(workspace) instanceof Status.Working working) {
            working.cancel().run();
            workspace.changed();
        }
    }

    private void resume() {
        if (Status.of(workspace) instanceof Status.Stopped stopped) {
            stopped.resume().run();
            workspace.changed();
        }
    }
}

package dfslab.desktop.window;

import dfslab.desktop.command.Actions;
import dfslab.desktop.command.Command;
import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.View;
import dfslab.desktop.model.Status;
import dfslab.desktop.model.Workspace;
import dfslab.engine.search.Progress;
import dfslab.io.system.SystemClock;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/**
 * Where the search is, and whatever long work is going on, with its progress and a way to cancel it. A mode that has no steps
 * to number has no status bar: there the same controls float in a corner, and only while there is work to show.
 */
final class StatusLine implements View {
    /** Work that is over sooner than this does not flash up. */
    private static final double QUIET_SECONDS = 0.5;

    /** It must fit over the results at their narrowest, or it would hide Find all. */
    private static final double FLOATING_WIDTH = 208;

    private final Kit kit;
    private final Workspace workspace;
    private final Actions actions;
    private final Label text;
    private final ProgressBar progress = new ProgressBar(0);
    private final Hyperlink cancel;
    private final Hyperlink resume;
    private final Hyperlink goTo;
    private final HBox bar;
    /** When the work on show began; infinite while there is none. */
    private double workingSince = Double.POSITIVE_INFINITY;

    StatusLine(Kit kit, Workspace workspace, Actions actions) {
        this.kit = kit;
        this.workspace = workspace;
        this.actions = actions;
        text = Kit.named(kit.label("", "muted", "small"), "status");
        text.setPrefWidth(0);
        text.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(text, Priority.ALWAYS);
        cancel = Kit.styled(kit.link("status.cancel", this::cancel), "small");
        resume = Kit.styled(kit.link("status.resume", this::resume), "small");
        goTo = Kit.styled(kit.link(Command.GO_TO_STEP.messageKey(), () -> actions.run(Command.GO_TO_STEP)), "small");
        progress.setId("progress");
        bar = Kit.styled(kit.row(12, text, progress, new StackPane(cancel, resume), goTo), "status-line");
    }

    /** Whether it lies over the tab, and not below it. */
    boolean floats() {
        return workspace.tab().activity().status().isEmpty();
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
        goTo.setDisable(!actions.isEnabled(Command.GO_TO_STEP));
        arrange(status);
    }

    private void arrange(Status status) {
        boolean floats = floats();
        double now = SystemClock.INSTANCE.now();
        workingSince = status instanceof Status.Working && !text.getText().isEmpty()
                ? Math.min(workingSince, now)
                : Double.POSITIVE_INFINITY;
        bar.setVisible(!floats || status instanceof Status.Stopped || now - workingSince >= QUIET_SECONDS);
        bar.pseudoClassStateChanged(PseudoClass.getPseudoClass("floating"), floats);
        bar.setMaxSize(floats ? kit.px(FLOATING_WIDTH) : Double.MAX_VALUE, Region.USE_PREF_SIZE);
        progress.setPrefWidth(kit.px(floats ? 36 : 140));
        progress.setManaged(!floats || progress.isVisible());
        text.setWrapText(floats);
        Kit.show(goTo, !floats);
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

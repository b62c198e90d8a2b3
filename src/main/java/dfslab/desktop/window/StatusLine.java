package dfslab.desktop.window;

import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.View;
import dfslab.desktop.model.Status;
import dfslab.desktop.model.Workspace;
import dfslab.engine.search.Progress;
import dfslab.io.system.SystemClock;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** Whatever long work is going on, with its progress and a way to cancel it. It stands beside the menus. */
final class StatusLine implements View {
    /** Work that is over sooner than this does not flash up. */
    private static final double QUIET_SECONDS = 0.5;

    private final Kit kit;
    private final Workspace workspace;

    private final Label text;
    private final ProgressBar progress = new ProgressBar(0);
    private final Hyperlink cancel;
    private final Hyperlink resume;

    private final HBox bar;
    /** When the work on show began; infinite while there is none. */
    private double workingSince = Double.POSITIVE_INFINITY;

    StatusLine(Kit kit, Workspace workspace) {
        this.kit = kit;
        this.workspace = workspace;

        text = Kit.named(kit.label("", "muted", "small"), "status");
        text.setPrefWidth(0);
        text.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(text, Priority.ALWAYS);
        cancel = Kit.styled(kit.link("status.cancel", this::cancel), "small");
        resume = Kit.styled(kit.link("status.resume", this::resume), "small");
        text.setAlignment(Pos.CENTER_RIGHT);
        progress.setPrefWidth(kit.px(120));
        progress.setId("progress");
        bar = Kit.styled(kit.row(12, text, progress, cancel, resume), "status-line");
    }

    @Override
    public Node node() {
        return bar;
    }

    @Override
    public void refresh() {
        Status status = Status.of(workspace);
        String words = kit.say(status.text());
        double now = SystemClock.INSTANCE.now();
        boolean works = status instanceof Status.Working;
        workingSince = works && !words.isEmpty() ? Math.min(workingSince, now) : Double.POSITIVE_INFINITY;
        double fraction =
                status instanceof Status.Working working && !words.isEmpty() ? working.fraction() : Progress.UNKNOWN;
        text.setText(words);
        Kit.show(progress, fraction >= 0);
        progress.setProgress(Math.round(Math.max(0, fraction) * 100) / 100.0);
        Kit.show(cancel, works);
        Kit.show(resume, status instanceof Status.Stopped);
        bar.setVisible(!works || now - workingSince >= QUIET_SECONDS);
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

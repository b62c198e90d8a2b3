package dfslab.ui.window;

import dfslab.player.Player;
import dfslab.scene.Mode;
import dfslab.search.Census;
import dfslab.search.Progress;
import dfslab.text.Message;
import dfslab.text.Words;
import dfslab.ui.Actions;
import dfslab.ui.Command;
import dfslab.ui.kit.Kit;
import dfslab.ui.kit.View;
import dfslab.ui.model.TabModel;
import dfslab.ui.model.Workspace;
import java.util.Optional;
import java.util.OptionalDouble;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import org.controlsfx.control.StatusBar;

/** Where the search is, and whatever long work is going on, with its progress and a way to cancel it. */
final class StatusLine implements View {
    private record Status(Message text, OptionalDouble progress) {}

    /** Room for the progress bar and the links. */
    private static final double RIGHT_WIDTH = 370;

    private final Kit kit;
    private final Workspace workspace;
    private final StatusBar bar = new StatusBar();
    private final Label text;
    private final ProgressBar progress = new ProgressBar(0);
    private final Hyperlink cancel;

    StatusLine(Kit kit, Workspace workspace, Actions actions) {
        this.kit = kit;
        this.workspace = workspace;
        text = Kit.named(kit.label("", "muted", "small"), "status");
        text.prefWidthProperty().bind(bar.widthProperty().subtract(kit.px(RIGHT_WIDTH)));
        cancel = Kit.styled(kit.link("status.cancel", () -> actions.run(Command.CANCEL)), "small");
        Hyperlink goTo =
                Kit.styled(kit.link(Command.GO_TO_STEP.messageKey(), () -> actions.run(Command.GO_TO_STEP)), "small");
        progress.setPrefWidth(kit.px(140));
        progress.setId("progress");
        bar.setText("");
        bar.setFocusTraversable(false);
        bar.getLeftItems().add(kit.row(0, text));
        bar.getRightItems().add(kit.row(12, progress, cancel, goTo));
    }

    @Override
    public Node node() {
        return bar;
    }

    @Override
    public void refresh() {
        Status status = status();
        text.setText(kit.say(status.text()));
        progress.setVisible(status.progress().orElse(Progress.UNKNOWN) >= 0);
        progress.setProgress(Math.round(Math.max(0, status.progress().orElse(0)) * 100) / 100.0);
        cancel.setVisible(status.progress().isPresent());
    }

    private Status status() {
        Optional<Workspace.Chore> chore = workspace.chore();
        if (chore.isPresent()) {
            return new Status(
                    chore.get().title(), OptionalDouble.of(chore.get().job().fraction()));
        }
        TabModel tab = workspace.tab();
        Player player = tab.player();
        Census census = player.census();
        long step = player.position().number();
        long steps = census.known().steps();
        Message place = tab.mode() == Mode.TRY
                ? Message.of("status.by-hand")
                : Message.of(
                        census.isComplete() ? "status.step-of" : "status.step-of-more",
                        Message.of("status." + Words.of(player.motion())),
                        step,
                        Math.max(step, steps));
        if (tab.isMoving()) {
            return new Status(
                    place,
                    OptionalDouble.of(
                            census.isComplete() && player.isBusy()
                                    ? (double) step / (double) steps
                                    : Progress.UNKNOWN));
        }
        if (tab.counts().progress().isPresent()) {
            return new Status(
                    place.then(Message.of("count.counting")), tab.counts().progress());
        }
        if (!player.isCensusOver()) {
            return new Status(place.then(Message.of("status.census")), OptionalDouble.of(Progress.UNKNOWN));
        }
        return new Status(
                census.isComplete() ? place : place.then(Message.of("status.partial", steps)), OptionalDouble.empty());
    }
}

package dfslab.desktop.transport;

import dfslab.desktop.command.Command;
import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.View;
import dfslab.desktop.pane.Context;
import dfslab.teach.mode.Watching;
import java.util.Optional;
import java.util.OptionalLong;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** In Watch, says when the next solution is far off, and offers the ways to get there. Its room is always kept. */
public final class LongWaitBar implements View {
    private final Context context;
    private final Label text;
    private final Hyperlink prune;
    private final HBox bar;

    public LongWaitBar(Context context) {
        this.context = context;
        Kit kit = context.kit();
        text = Kit.named(kit.label("", "muted", "small"), "long-wait");
        text.setPrefWidth(0);
        text.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(text, Priority.ALWAYS);
        prune = Kit.styled(
                kit.link(
                        "wait.prune",
                        () -> watching()
                                .flatMap(Watching::shorterSearch)
                                .ifPresent(context.tab().editor()::ask)),
                "small");
        bar = Kit.styled(
                kit.row(
                        12,
                        text,
                        prune,
                        Kit.styled(kit.link("wait.jump", () -> context.actions().run(Command.NEXT_SOLUTION)), "small")),
                "long-wait");
        bar.setMinHeight(kit.px(22));
    }

    private Optional<Watching> watching() {
        return context.tab().activity(Watching.class);
    }

    @Override
    public Node node() {
        return bar;
    }

    @Override
    public void refresh() {
        OptionalLong steps = watching().orElseThrow().longWait();
        bar.setVisible(steps.isPresent());
        text.setText(steps.isPresent() ? context.kit().say("wait.far", steps.getAsLong()) : "");
        prune.setVisible(
                steps.isPresent() && watching().flatMap(Watching::shorterSearch).isPresent());
    }
}

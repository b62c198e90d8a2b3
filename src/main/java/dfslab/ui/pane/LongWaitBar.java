package dfslab.ui.pane;

import dfslab.model.tab.Watching;
import dfslab.ui.command.Command;
import dfslab.ui.kit.Kit;
import dfslab.ui.kit.View;
import java.util.Optional;
import java.util.OptionalLong;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** In Watch, says when the next solution is far off, and offers the ways to get there. Its room is always kept. */
final class LongWaitBar implements View {
    private final Context context;
    private final Label text;
    private final Hyperlink prune;
    private final HBox bar;

    LongWaitBar(Context context) {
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

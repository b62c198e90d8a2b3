package dfslab.desktop.transport;

import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.View;
import dfslab.desktop.pane.Context;
import dfslab.teach.command.Command;
import dfslab.teach.mode.Watching;
import java.util.Optional;
import java.util.OptionalLong;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** In Watch, says when the next solution is far off, and offers the ways to get there. */
final class LongWaitBar implements View {
    private final Context context;
    private final Label text;
    private final Hyperlink prune;
    private final VBox box;

    LongWaitBar(Context context) {
        this.context = context;
        Kit kit = context.kit();
        text = Kit.whole(Kit.named(kit.label("", "muted", "small"), "long-wait"));
        prune = Kit.styled(
                kit.link(
                        "wait.prune",
                        () -> watching()
                                .flatMap(Watching::shorterSearch)
                                .ifPresent(context.tab().editor()::ask)),
                "small");
        HBox links = kit.row(
                12,
                prune,
                Kit.styled(kit.link("wait.jump", () -> context.actions().run(Command.NEXT_SOLUTION)), "small"));
        links.setAlignment(Pos.CENTER_RIGHT);
        box = Kit.whole(kit.column(1, text, links));
        box.setAlignment(Pos.CENTER_RIGHT);
    }

    private Optional<Watching> watching() {
        return context.tab().activity(Watching.class);
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void refresh() {
        OptionalLong steps = watching().map(Watching::longWait).orElse(OptionalLong.empty());
        Kit.show(box, steps.isPresent());
        text.setText(steps.isPresent() ? context.kit().say("wait.far", steps.getAsLong()) : "");
        Kit.show(
                prune,
                steps.isPresent() && watching().flatMap(Watching::shorterSearch).isPresent());
    }
}

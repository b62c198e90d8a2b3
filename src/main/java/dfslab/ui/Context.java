package dfslab.ui;

import dfslab.scene.PaneId;
import dfslab.text.Words;
import dfslab.ui.kit.Kit;
import dfslab.ui.model.TabModel;
import dfslab.ui.model.Workspace;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** What every pane of a tab is built from. */
public record Context(Kit kit, Workspace workspace, Actions actions, TabModel tab) {
    public Button button(Command command) {
        return withKeys(kit.button(command.messageKey(), () -> actions.run(command)), command);
    }

    public Button iconButton(Ikon icon, Command command) {
        return withKeys(kit.iconButton(icon, command.messageKey(), () -> actions.run(command)), command);
    }

    private Button withKeys(Button button, Command command) {
        Kit.tip(
                button,
                () -> kit.say(command.messageKey()) + "  (" + command.keys().getDisplayText() + ")");
        return button;
    }

    /** A pane's content under its heading, with a button that puts it away. */
    public VBox pane(String titleKey, PaneId pane, Node content, Node... tools) {
        HBox header = Kit.styled(kit.row(4, kit.heading(titleKey), Kit.spacer()), "pane-header");
        header.getChildren().addAll(tools);
        header.getChildren()
                .add(Kit.named(
                        kit.iconButton(Feather.X, "pane.close", () -> workspace.toggle(pane)),
                        "close-" + Words.of(pane)));
        VBox.setVgrow(content, Priority.ALWAYS);
        VBox box = new VBox(header, content);
        box.setMinSize(0, kit.px(30));
        return box;
    }
}

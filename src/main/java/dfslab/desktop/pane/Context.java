package dfslab.desktop.pane;

import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.Shortcuts;
import dfslab.desktop.model.Workspace;
import dfslab.engine.text.Words;
import dfslab.teach.command.Action;
import dfslab.teach.command.Actions;
import dfslab.teach.command.Command;
import dfslab.teach.mode.Tab;
import dfslab.teach.scene.PaneId;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** What every pane of a tab is built from. */
public record Context(Kit kit, Workspace workspace, Actions actions, Tab tab) {
    /** Asks for a new frame. */
    public void changed() {
        workspace.changed();
    }

    /** Gives the keyboard to the board, after a control has changed what it does. */
    public void focusBoard(Node control) {
        Node board = control.getScene().lookup("#board");
        if (board != null) {
            board.requestFocus();
        }
    }

    public Button button(Command command) {
        Action action = actions.of(command);
        return showKeys(kit.button(command.messageKey(), action::run), action);
    }

    public Button iconButton(Ikon icon, Command command) {
        Action action = actions.of(command);
        return showKeys(kit.iconButton(icon, command.messageKey(), action::run), action);
    }

    /** Gives a button a tooltip with its action's keys. */
    public <T extends ButtonBase> T showKeys(T button, Action action) {
        Kit.tip(
                button,
                () -> kit.say(action.title())
                        + Shortcuts.of(action)
                                .map(keys -> "  (" + keys.getDisplayText() + ")")
                                .orElse(""));
        return button;
    }

    /** A pane's content under its heading. A presentation has only the content. */
    public VBox pane(String titleKey, Node content, Node... tools) {
        HBox header = Kit.styled(kit.row(8, kit.heading(titleKey), Kit.spacer()), "pane-header");
        header.getChildren().addAll(tools);
        header.setMinHeight(kit.px(30));
        VBox.setVgrow(content, Priority.ALWAYS);
        VBox box = kit.look().presenting() ? new VBox(content) : new VBox(header, content);
        box.setMinSize(0, kit.px(30));
        return box;
    }

    /** The button that puts away a pane that the user has asked for. */
    public Button closer(PaneId pane) {
        return Kit.named(
                kit.iconButton(Feather.X, "pane.close", () -> workspace.toggle(pane)), "close-" + Words.of(pane));
    }

    /** A button that opens a menu of actions. */
    public MenuButton menu(String key, Supplier<List<Action>> choices) {
        // An empty menu would not open at all.
        MenuButton button = Kit.whole(Kit.styled(new MenuButton(kit.say(key), null, new MenuItem()), "flat", "quiet"));
        button.setId(Kit.idOf(key));
        button.setOnShowing(event -> button.getItems()
                .setAll(choices.get().stream()
                        .map(action -> MenuItems.of(kit, action))
                        .toList()));
        return button;
    }
}

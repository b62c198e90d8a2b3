package dfslab.desktop.window;

import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.Shortcuts;
import dfslab.teach.command.Action;
import dfslab.teach.command.Actions;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;

/** The help on the keyboard: how the board takes keys, and every command with its own. */
final class KeyList {
    private static final int COLUMNS = 2;

    private KeyList() {}

    static Node of(Kit kit, Actions actions) {
        List<Action> all =
                actions.all().filter(action -> action.keys().isPresent()).toList();
        int rows = (all.size() + COLUMNS - 1) / COLUMNS;
        GridPane table = Kit.named(new GridPane(kit.px(14), kit.px(3)), "key-list");
        for (int at = 0; at < all.size(); at++) {
            Action action = all.get(at);
            table.addRow(
                    at % rows,
                    Kit.whole(kit.label(Shortcuts.of(action).orElseThrow().getDisplayText(), "strong")),
                    kit.paragraph(kit.say(action.title())));
        }
        ScrollPane scroll = Kit.scrolling(kit.column(14, kit.paragraph(kit.say("help.keys")), table));
        scroll.setPrefSize(kit.px(760), kit.px(460));
        return scroll;
    }
}

package dfslab.desktop.pane;

import dfslab.desktop.kit.Fonts;
import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.Shortcuts;
import dfslab.teach.command.Action;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;

/** Makes the line of a menu for an action, as that stands now. */
public final class MenuItems {
    private MenuItems() {}

    public static MenuItem of(Kit kit, Action action) {
        MenuItem item = action.checked()
                .<MenuItem>map(checked -> {
                    CheckMenuItem check = new CheckMenuItem();
                    check.setSelected(checked.getAsBoolean());
                    return check;
                })
                .orElseGet(MenuItem::new);
        item.setText(kit.say(action.title()));
        item.setStyle(Fonts.styleFor(item.getText()));
        Shortcuts.of(action).ifPresent(item::setAccelerator);
        item.setDisable(!action.isEnabled());
        item.setOnAction(event -> action.run());
        return item;
    }
}

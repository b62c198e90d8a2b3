package dfslab.ui.window;

import dfslab.scene.Lesson;
import dfslab.text.Words;
import dfslab.ui.Actions;
import dfslab.ui.Command;
import dfslab.ui.kit.Fonts;
import dfslab.ui.kit.Kit;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The menu bar, which lists every command with its key. */
final class Menus {
    private final Kit kit;
    private final Actions actions;
    private final MenuBar bar = new MenuBar();

    Menus(Kit kit, Actions actions, Consumer<String> openLesson) {
        this.kit = kit;
        this.actions = actions;

        List<MenuItem> shipped = new ArrayList<>();
        for (String name : Lesson.SHIPPED) {
            MenuItem item =
                    new MenuItem(Lesson.shipped(name, kit.look().language()).title());
            item.setOnAction(event -> openLesson.accept(name));
            shipped.add(item);
        }
        shipped.add(new SeparatorMenuItem());
        for (Command.Menu which : Command.Menu.values()) {
            Menu menu = menu(which);
            menu.getItems().addAll(0, which == Command.Menu.LESSONS ? shipped : List.of());
            bar.getMenus().add(menu);
        }
    }

    MenuBar bar() {
        return bar;
    }

    boolean isOpen() {
        return bar.getMenus().stream().anyMatch(Menu::isShowing);
    }

    private Menu menu(Command.Menu which) {
        Menu menu = new Menu(kit.say("menu." + Words.of(which)));
        Map<Command, MenuItem> items = new EnumMap<>(Command.class);
        for (List<Command> group : which.groups()) {
            if (!items.isEmpty()) {
                menu.getItems().add(new SeparatorMenuItem());
            }
            for (Command command : group) {
                MenuItem item = actions.of(command).checked().isPresent() ? new CheckMenuItem() : new MenuItem();
                item.setText(kit.say(command.messageKey()));
                item.setId("menu-" + Words.of(command));
                item.setStyle(Fonts.styleFor(item.getText()));
                item.setAccelerator(command.keys());
                item.setOnAction(event -> actions.run(command));
                items.put(command, item);
                menu.getItems().add(item);
            }
        }
        menu.setOnShowing(event -> items.forEach((command, item) -> {
            item.setDisable(!actions.isEnabled(command));
            actions.of(command)
                    .checked()
                    .ifPresent(checked -> ((CheckMenuItem) item).setSelected(checked.getAsBoolean()));
        }));
        return menu;
    }
}

package dfslab.ui.window;

import dfslab.scene.Lesson;
import dfslab.text.Words;
import dfslab.ui.Actions;
import dfslab.ui.Command;
import dfslab.ui.kit.Fonts;
import dfslab.ui.kit.Kit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The menu bar, which lists every command with its key. A menu is filled each time it opens, so it is never stale. */
final class Menus {
    private final Kit kit;
    private final Actions actions;
    private final Consumer<String> openLesson;
    private final MenuBar bar = new MenuBar();

    Menus(Kit kit, Actions actions, Consumer<String> openLesson) {
        this.kit = kit;
        this.actions = actions;
        this.openLesson = openLesson;
        for (Command.Menu which : Command.Menu.values()) {
            // An empty menu would not open at all.
            Menu menu = new Menu(kit.say("menu." + Words.of(which)), null, new MenuItem());
            menu.setId("menu-" + Words.of(which));
            menu.setOnShowing(event -> menu.getItems().setAll(itemsOf(which)));
            bar.getMenus().add(menu);
        }
    }

    MenuBar bar() {
        return bar;
    }

    boolean isOpen() {
        return bar.getMenus().stream().anyMatch(Menu::isShowing);
    }

    private List<MenuItem> itemsOf(Command.Menu which) {
        List<MenuItem> items = new ArrayList<>(
                which == Command.Menu.LESSONS
                        ? Lesson.SHIPPED.stream().map(this::lessonItem).toList()
                        : List.of());
        for (List<Command> group : which.groups()) {
            if (!items.isEmpty()) {
                items.add(new SeparatorMenuItem());
            }
            group.forEach(command -> items.add(item(command)));
        }
        return items;
    }

    private MenuItem lessonItem(String name) {
        MenuItem item = new MenuItem(Lesson.shipped(name, kit.look().language()).title());
        item.setOnAction(event -> openLesson.accept(name));
        return item;
    }

    private MenuItem item(Command command) {
        MenuItem item = actions.of(command)
                .checked()
                .<MenuItem>map(checked -> {
                    CheckMenuItem check = new CheckMenuItem();
                    check.setSelected(checked.getAsBoolean());
                    return check;
                })
                .orElseGet(MenuItem::new);
        item.setText(kit.say(command.messageKey()));
        item.setStyle(Fonts.styleFor(item.getText()));
        item.setAccelerator(command.keys());
        item.setDisable(!actions.isEnabled(command));
        item.setOnAction(event -> actions.run(command));
        return item;
    }
}

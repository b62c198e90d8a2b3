package dfslab.desktop.window;

import dfslab.desktop.command.Action;
import dfslab.desktop.command.Actions;
import dfslab.desktop.command.MenuId;
import dfslab.desktop.kit.Fonts;
import dfslab.desktop.kit.Kit;
import dfslab.desktop.model.Workspace;
import dfslab.desktop.model.service.Tasks;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Words;
import dfslab.teach.scene.Lesson;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The menu bar, which lists every command with its key. A menu is filled each time it opens, so it is never stale. */
final class Menus {
    private final Kit kit;
    private final Actions actions;
    private final Workspace workspace;
    private final MenuBar bar = new MenuBar();

    Menus(Kit kit, Actions actions, Workspace workspace) {
        this.kit = kit;
        this.actions = actions;
        this.workspace = workspace;
        for (MenuId which : MenuId.values()) {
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

    private List<MenuItem> itemsOf(MenuId which) {
        List<MenuItem> items = new ArrayList<>(
                which == MenuId.LESSONS
                        ? Stream.concat(Lesson.SHIPPED.stream().map(this::lessonItem), Stream.of(recentLessons()))
                                .toList()
                        : List.of());

        for (MenuId.Group group : which.groups()) {
            boolean afterSubmenu = !items.isEmpty() && items.get(items.size() - 1) instanceof Menu;
            if (!items.isEmpty() && !(afterSubmenu && group.titleKey().isPresent())) {
                items.add(new SeparatorMenuItem());
            }
            MenuItem[] commands =
                    group.commands().stream().map(actions::of).map(this::item).toArray(MenuItem[]::new);
            items.addAll(group.titleKey()
                    .map(key -> List.<MenuItem>of(new Menu(kit.say(key), null, commands)))
                    .orElse(List.of(commands)));
        }
        if (!actions.addedTo(which).isEmpty()) {
            items.add(new SeparatorMenuItem());
            actions.addedTo(which).forEach(action -> items.add(item(action)));
        }
        return items;
    }

    private MenuItem recentLessons() {
        Menu menu = new Menu(kit.say("menu.recent-lessons"));
        for (java.nio.file.Path file : workspace.lessons().recent().all()) {
            MenuItem item =
                    new MenuItem(Tasks.nameOf(file) + "   " + InputText.excerpt(String.valueOf(file.getParent())));
            item.setMnemonicParsing(false);
            item.setStyle(Fonts.styleFor(item.getText()));
            item.setOnAction(event -> workspace.importer().open(file, true));
            menu.getItems().add(item);
        }
        menu.setDisable(menu.getItems().isEmpty());
        return menu;
    }

    private MenuItem lessonItem(String name) {
        MenuItem item = new MenuItem(Lesson.shipped(name, kit.look().language()).title());
        item.setOnAction(event -> workspace.lessons().openShipped(name));
        return item;
    }

    private MenuItem item(Action action) {
        MenuItem item = action.checked()
                .<MenuItem>map(checked -> {
                    CheckMenuItem check = new CheckMenuItem();
                    check.setSelected(checked.getAsBoolean());
                    return check;
                })
                .orElseGet(MenuItem::new);
        item.setText(kit.say(action.title()));
        item.setStyle(Fonts.styleFor(item.getText()));
        item.setAccelerator(action.keys());
        item.setDisable(!action.isEnabled());
        item.setOnAction(event -> action.run());
        return item;
    }
}

package dfslab.desktop.window;

import dfslab.desktop.kit.Fonts;
import dfslab.desktop.kit.Kit;
import dfslab.desktop.model.Workspace;
import dfslab.desktop.model.service.Tasks;
import dfslab.desktop.pane.MenuItems;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Words;
import dfslab.teach.command.Actions;
import dfslab.teach.command.Command;
import dfslab.teach.scene.Lesson;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.stage.Window;

/** The menu bar. A menu is filled each time it opens, so it is never stale. */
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

    /** This asks the pop-up windows, since a {@link Menu} that the keyboard has closed may still say that it is showing. */
    static boolean isAnyOpen() {
        return Window.getWindows().stream().anyMatch(ContextMenu.class::isInstance);
    }

    private List<MenuItem> itemsOf(MenuId which) {
        List<MenuItem> items = new ArrayList<>(
                which == MenuId.LESSONS
                        ? Stream.concat(Lesson.SHIPPED.stream().map(this::lessonItem), Stream.of(recentLessons()))
                                .toList()
                        : List.of());
        for (List<Command> group : which.groups()) {
            if (!items.isEmpty()) {
                items.add(new SeparatorMenuItem());
            }
            group.forEach(command -> items.add(MenuItems.of(kit, actions.of(command))));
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
        MenuItem item = new MenuItem((Lesson.SHIPPED.indexOf(name) + 1) + ". "
                + Lesson.titleOf(name, kit.look().language()));
        item.setOnAction(event -> workspace.lessons().openShipped(name));
        return item;
    }
}

package dfslab.tools.tour;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Labeled;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.ScrollEvent;
import javafx.stage.Window;
import org.controlsfx.control.ToggleSwitch;

/**
 * Something that a user can press.
 *
 * @param name the same each time that the app makes the control anew
 * @param steps presses it and then, if it is a switch or a list, sets it back
 */
record Target(String name, boolean isEnabled, List<Runnable> steps) {
    boolean isMenuItem() {
        return name.startsWith("menu ") || name.startsWith("item ");
    }

    boolean closesSomething() {
        return name.matches("#.*(close|cancel|dismiss|remove).*");
    }

    /** The menu items of a window, then its controls, and then its pictures. */
    static List<Target> in(Window window) {
        return Ui.read(() -> Stream.of(
                        Ui.shown(window, MenuBar.class)
                                .flatMap(bar -> bar.getMenus().stream())
                                .flatMap(Target::of),
                        Ui.shown(window, MenuButton.class).flatMap(Target::itemsOf),
                        Ui.shown(window, Control.class).flatMap(Target::of),
                        Ui.shown(window, Canvas.class).map(Target::of))
                .flatMap(targets -> targets)
                .toList());
    }

    /** The app fills a menu when it hears that the menu is opening. */
    private static Stream<Target> itemsOf(MenuButton button) {
        Event.fireEvent(button, new Event(MenuButton.ON_SHOWING));
        return List.copyOf(button.getItems()).stream().flatMap(Target::of);
    }

    private static Stream<Target> of(MenuItem item) {
        if (item instanceof Menu menu) {
            Event.fireEvent(menu, new Event(Menu.ON_SHOWING));
            Stream<Target> items = List.copyOf(menu.getItems()).stream().flatMap(Target::of);
            // A menu of the bar is opened on the screen. A submenu is a target only so that it cannot stay disabled
            // unnoticed.
            List<Runnable> steps = menu.getParentMenu() == null ? List.of(menu::show) : List.of();
            return Stream.concat(Stream.of(new Target("menu " + menu.getText(), !menu.isDisable(), steps)), items);
        }
        if (item instanceof SeparatorMenuItem || !item.isVisible()) {
            return Stream.empty();
        }
        // The keys stay the same where the text changes, as from Play to Pause.
        String name = item.getAccelerator() == null
                ? item.getText()
                : item.getAccelerator().getName();
        List<Runnable> steps = item instanceof CheckMenuItem ? List.of(item::fire, item::fire) : List.of(item::fire);
        return Stream.of(new Target("item " + name, !item.isDisable(), steps));
    }

    /** A picture gets one turn of the mouse wheel. */
    private static Target of(Canvas canvas) {
        ScrollEvent turn = new ScrollEvent(
                ScrollEvent.SCROLL,
                0,
                0,
                0,
                0,
                false,
                false,
                false,
                false,
                false,
                false,
                0,
                40,
                0,
                40,
                ScrollEvent.HorizontalTextScrollUnits.NONE,
                0,
                ScrollEvent.VerticalTextScrollUnits.NONE,
                0,
                0,
                null);
        return new Target("wheel over #" + canvas.getParent().getId(), true, List.of(() -> canvas.fireEvent(turn)));
    }

    private static Stream<Target> of(Control control) {
        List<Runnable> steps;
        if (control instanceof ComboBox<?> list && list.getItems().size() > 1) {
            int before = list.getSelectionModel().getSelectedIndex();
            steps = List.of(
                    list::show,
                    () -> list.getSelectionModel()
                            .select((before + 1) % list.getItems().size()),
                    () -> list.getSelectionModel().select(before));
        } else if (control instanceof ButtonBase button) {
            steps = control instanceof CheckBox ? List.of(button::fire, button::fire) : List.of(button::fire);
        } else if (control instanceof ToggleSwitch toggle) {
            steps = List.of(toggle::fire, toggle::fire);
        } else {
            return Stream.empty();
        }
        String text = control instanceof Labeled labeled ? labeled.getText() : control.getAccessibleText();
        String name = control.getId() == null ? Objects.toString(text).replaceAll("\\d+", "0") : "#" + control.getId();
        return Stream.of(new Target(name, !control.isDisabled(), steps));
    }
}

package dfslab.desktop.kit;

import dfslab.engine.control.Control;
import dfslab.engine.text.Message;
import java.util.List;
import javafx.scene.control.ComboBox;

/** Shows a {@link Control.Menu}, which is made anew in every frame, in a combo box that stays. */
public final class MenuChoice {
    /** A line of the menu. Unlike an item, it stays equal from one frame to the next. */
    private record Line(String id, Message title) {
        static Line of(Control.Item item) {
            return new Line(item.id(), item.title());
        }
    }

    private final Kit kit;
    private final Choice<Line> choice;
    private List<Control.Item> items = List.of();

    public MenuChoice(Kit kit) {
        this.kit = kit;
        choice = new Choice<>(line -> kit.say(line.title()), this::pick);
    }

    private void pick(Line line) {
        items.stream()
                .filter(item -> item.id().equals(line.id()))
                .findFirst()
                .ifPresent(item -> item.pick().run());
    }

    public ComboBox<?> node() {
        return choice;
    }

    public void show(Control.Menu menu) {
        items = menu.items();
        choice.setId(Kit.idOf(menu.key()));
        choice.setAccessibleText(kit.say(menu.key()));
        choice.show(items.stream().map(Line::of).toList(), Line.of(menu.selected()));
    }
}

package dfslab.desktop.side;

import static java.util.Objects.requireNonNull;

import dfslab.desktop.kit.Fonts;
import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.MenuChoice;
import dfslab.desktop.kit.PictureView;
import dfslab.desktop.pane.Context;
import dfslab.engine.control.Control;
import dfslab.engine.control.ProblemCommand;
import dfslab.engine.picture.Picture;
import dfslab.engine.text.BadInput;
import dfslab.teach.command.Action;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Shows a list of {@link Control}s. A node is made once for each key, and is brought up to date in every frame. */
final class ControlsView {
    /** The node of one control, and what updates that node from the control's newest value. */
    private record Widget(Node node, Runnable update) {}

    private final Context context;
    private final Kit kit;
    private final VBox box;
    private final Map<String, Widget> widgets = new HashMap<>();
    private final Map<String, Control> newest = new HashMap<>();

    ControlsView(Context context, double gap) {
        this.context = context;
        kit = context.kit();
        box = kit.column(gap);
    }

    Node node() {
        return box;
    }

    void show(List<Control> controls) {
        fill(box, controls);
    }

    private void fill(Pane parent, List<Control> controls) {
        List<Node> nodes = new ArrayList<>();
        for (Control control : controls) {
            newest.put(control.key(), control);
            Widget widget =
                    widgets.computeIfAbsent(control.key(), key -> make(control, parent.equals(box) || nodes.isEmpty()));
            widget.update().run();
            nodes.add(widget.node());
        }
        Kit.arrange(parent, nodes);
    }

    /** Gives a control's newest value, so that a handler acts on the present question. */
    @SuppressWarnings("unchecked") // A key always names a control of one kind.
    private <C extends Control> Supplier<C> follow(C control) {
        return () -> (C) requireNonNull(newest.get(control.key()));
    }

    private Widget make(Control control, boolean labelled) {
        if (control instanceof Control.Menu menu) {
            return menu(follow(menu), labelled);
        }
        if (control instanceof Control.Radios radios) {
            return radios(follow(radios));
        }
        if (control instanceof Control.Field field) {
            return field(follow(field));
        }
        if (control instanceof Control.Button button) {
            return button(follow(button));
        }
        if (control instanceof Control.Toggle toggle) {
            return toggle(follow(toggle));
        }
        if (control instanceof Control.Link link) {
            return link(follow(link));
        }
        if (control instanceof Control.Note note) {
            return note(follow(note));
        }
        if (control instanceof Control.Chart chart) {
            return chart(follow(chart));
        }
        if (control instanceof Control.Chips chips) {
            ChipsView view = new ChipsView(context, chips.key());
            return new Widget(view.node(), () -> view.show(follow(chips).get()));
        }
        HBox row = kit.row(10);
        return new Widget(
                row, () -> fill(row, follow((Control.Row) control).get().controls()));
    }

    private void pick(List<Control.Item> items, String id) {
        items.stream()
                .filter(item -> item.id().equals(id))
                .findFirst()
                .ifPresent(item -> item.pick().run());
    }

    private Widget menu(Supplier<Control.Menu> menu, boolean labelled) {
        MenuChoice choice = new MenuChoice(kit);
        HBox field = kit.field(menu.get().key(), choice.node());
        Kit.show(field.getChildren().get(0), labelled);
        HBox.setHgrow(field, Priority.ALWAYS);
        return new Widget(field, () -> choice.show(menu.get()));
    }

    private Widget radios(Supplier<Control.Radios> radios) {
        VBox column = kit.column(6, kit.heading(radios.get().key()));
        ToggleGroup group = new ToggleGroup();
        List<Consumer<Control.Item>> updates = new ArrayList<>();
        for (Control.Item first : radios.get().items()) {
            RadioButton button = Kit.whole(Kit.named(new RadioButton(kit.say(first.title())), "choose-" + first.id()));
            Label note = Kit.named(kit.label(""), "note-" + first.id());
            button.setToggleGroup(group);
            button.selectedProperty().subscribe(() -> {
                if (button.isSelected() && !first.id().equals(radios.get().selected())) {
                    pick(radios.get().items(), first.id());
                }
            });
            column.getChildren().add(kit.row(4, button, Kit.spacer(), note));
            updates.add(item -> {
                button.setSelected(item.id().equals(radios.get().selected()));
                button.setDisable(!item.enabled());
                note.setText(item.note());
            });
        }
        return new Widget(
                column,
                () -> IntStream.range(0, updates.size())
                        .forEach(at ->
                                updates.get(at).accept(radios.get().items().get(at))));
    }

    /** The text takes effect on Enter, or when the keyboard leaves the field. Until then it is the user's. */
    private Widget field(Supplier<Control.Field> field) {
        TextField text = new TextField();
        Fonts.follow(text, text.textProperty());
        StringProperty applied = new SimpleStringProperty();
        applied.subscribe(() -> text.setText(applied.get()));
        Runnable enter = () -> {
            if (!text.getText().equals(field.get().text())) {
                try {
                    field.get().enter().accept(text.getText());
                    context.workspace().notices().dismiss();
                } catch (BadInput e) {
                    context.workspace().notices().complain(e);
                }
            }
        };
        text.setOnAction(event -> enter.run());
        text.focusedProperty().subscribe(() -> {
            if (!text.isFocused()) {
                enter.run();
            }
        });
        return new Widget(
                kit.field(field.get().key(), text),
                () -> applied.set(field.get().text()));
    }

    private Widget button(Supplier<Control.Button> control) {
        Button button = kit.button(
                control.get().key(), () -> Action.of(control.get().command()).run());
        return commanding(button, () -> control.get().command(), () -> {});
    }

    private Widget toggle(Supplier<Control.Toggle> control) {
        ToggleButton button = kit.toggle(control.get().key(), "", () -> {
            Action.of(control.get().command()).run();
            context.focusBoard(box);
        });
        button.setGraphic(kit.icon(control.get().icon() == Control.Icon.PENCIL ? Feather.EDIT_2 : Feather.BOX, 14));
        button.setPrefWidth(0);
        return commanding(button, () -> control.get().command(), () -> {
            button.setText(kit.say(control.get().title()));
            button.setSelected(control.get().on());
        });
    }

    private Widget commanding(ButtonBase button, Supplier<ProblemCommand> command, Runnable update) {
        context.showKeys(button, Action.of(command.get()));
        button.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(button, Priority.ALWAYS);
        return new Widget(button, () -> {
            button.setDisable(!command.get().enabled().getAsBoolean());
            update.run();
        });
    }

    private Widget link(Supplier<Control.Link> control) {
        Hyperlink link = kit.link(control.get().key(), () -> {
            context.focusBoard(box);
            control.get().follow().run();
        });
        return new Widget(link, () -> link.setText(kit.say(control.get().title())));
    }

    private Widget note(Supplier<Control.Note> note) {
        Label label = Kit.named(
                kit.paragraph("", "muted", "small"), Kit.idOf(note.get().key()));
        return new Widget(label, () -> label.setText(kit.say(note.get().text())));
    }

    private Widget chart(Supplier<Control.Chart> chart) {
        String key = chart.get().key();
        PictureView view = Kit.named(new PictureView(kit.look()), Kit.idOf(key));
        view.onResize(context::changed);
        view.setOnMouseClicked(event -> chart.get().click().accept(view.pointOf(event)));
        return new Widget(kit.column(4, kit.heading(key), view), () -> {
            Picture picture = chart.get().picture().apply(view.room().width());
            view.setMinHeight(kit.px(picture.height()));
            view.show(picture);
            view.setAccessibleText(kit.say(key) + ": " + chart.get().description());
        });
    }
}

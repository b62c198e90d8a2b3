package dfslab.desktop.lesson;

import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.View;
import dfslab.desktop.model.Workspace;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Message;
import dfslab.engine.text.Numbers;
import dfslab.teach.scene.Mode;
import dfslab.teach.scene.PageRange;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Edits the steps that a clicker goes through on the open page. A change takes effect on Enter, or when the keyboard leaves its field. */
final class RangeEditor implements View {
    private final Kit kit;
    private final Workspace workspace;
    private final Label name;
    private final TextField from = Kit.named(new TextField(), "lesson-from");
    private final TextField to = Kit.named(new TextField(), "lesson-to");
    private final CheckBox finishes;
    private final HBox numbers;
    private final VBox box;

    private Optional<PageRange> shown = Optional.empty();

    RangeEditor(Kit kit, Workspace workspace) {
        this.kit = kit;
        this.workspace = workspace;
        name = Kit.whole(kit.label(""));
        name.setMinWidth(kit.px(66));
        from.setAccessibleText(kit.say("export.from"));
        to.setAccessibleText(kit.say("export.to"));
        for (TextField field : List.of(from, to)) {
            field.setPrefWidth(0);
            HBox.setHgrow(field, Priority.ALWAYS);
            field.setOnAction(event -> apply());
            field.focusedProperty().subscribe(() -> {
                if (!field.isFocused()) {
                    apply();
                }
            });
        }
        Hyperlink here = kit.link("lesson.click-to-here", this::endHere);
        Kit.tip(here, () -> kit.say("lesson.range-help"));
        numbers = kit.row(8, name, from, Kit.whole(kit.label("–")), to, here);
        finishes = Kit.named(new CheckBox(kit.say("lesson.click-finishes")), "lesson-finishes");
        finishes.setOnAction(event -> workspace
                .lessons()
                .setRange(new PageRange(Mode.TRY, OptionalLong.of(0), finishes.isSelected() ? 1 : 0)));
        box = new VBox(numbers, finishes);
    }

    private void endHere() {
        shown.ifPresent(
                range -> PageRange.numberOf(workspace.tab().search().player().position(), range.mode())
                        .ifPresent(here -> {
                            to.setText(Long.toString(here));
                            apply();
                        }));
    }

    private void apply() {
        try {
            shown.map(range -> new PageRange(
                            range.mode(), from.isDisabled() ? range.from() : OptionalLong.of(numberIn(from)), end()))
                    .filter(range -> !shown.equals(Optional.of(range)))
                    .ifPresent(workspace.lessons()::setRange);
        } catch (BadInput e) {
            workspace.notices().complain(e);
        }
    }

    /** Only an empty field means no end. */
    private long end() {
        if (!to.getText().isBlank() && numberIn(to) == 0) {
            throw new BadInput("lesson.empty-range", numberIn(from), 0);
        }
        return numberIn(to);
    }

    private static long numberIn(TextField field) {
        return field.getText().isBlank()
                ? 0
                : Numbers.within(
                        field.getText().replace(",", ""),
                        0,
                        Numbers.LARGEST,
                        Message.verbatim(field.getAccessibleText()));
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void refresh() {
        Optional<PageRange> range = workspace.lessons().page().flatMap(workspace.lessons()::rangeOf);
        if (!range.equals(shown)) {
            shown = range;
            range.ifPresent(this::fill);
        }
        boolean byHand = range.filter(known -> known.mode() == Mode.TRY).isPresent();
        Kit.show(numbers, !byHand);
        Kit.show(finishes, byHand);
    }

    private void fill(PageRange range) {
        name.setText(kit.say(range.mode() == Mode.EXPLORE ? "lesson.solutions" : "lesson.steps"));
        from.setText(range.from().isPresent() ? Long.toString(range.from().getAsLong()) : "");
        to.setText(range.to() == 0 ? "" : Long.toString(range.to()));
        from.setDisable(range.from().isEmpty());
        finishes.setSelected(range.to() > 0);
    }
}

package dfslab.tools.tour;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.stage.Window;

/** Goes through the export dialog. It previews each subject on every tab, and each figure once. It saves each subject once in each format. */
final class Exports {
    private static final String SUBJECT = "export-what";
    private static final String FIGURE = "export-shows";
    private static final String FORMAT = "export-as";

    private final Walker walker;
    private final Set<String> previewed = new HashSet<>();
    private final Set<String> saved = new HashSet<>();
    private Window dialog;

    Exports(Walker walker) {
        this.walker = walker;
    }

    void ofThisTab() {
        dialog = walker.open("command-export");
        for (Object subject : choices(SUBJECT)) {
            choose(SUBJECT, subject);
            List<?> figures = choices(FIGURE);
            for (Object figure : figures) {
                if (previewed.add(subject + " " + figure)) {
                    choose(FIGURE, figure);
                }
            }
            // The dialog remembers the figure, and not every tab has every figure.
            figures.stream().findFirst().ifPresent(first -> choose(FIGURE, first));
            for (Object format : choices(FORMAT)) {
                if (saved.add(subject + " " + format)) {
                    choose(FORMAT, format);
                    save();
                    dialog = walker.open("command-export");
                    choose(SUBJECT, subject);
                }
            }
        }
        walker.close(dialog);
    }

    private List<?> choices(String id) {
        return Ui.find(dialog, ComboBox.class, id)
                .<List<?>>map(list -> Ui.read(() -> List.of(list.getItems().toArray())))
                .orElse(List.of());
    }

    private void choose(String id, Object value) {
        ComboBox<?> list = Ui.get(dialog, ComboBox.class, id);
        int index = choices(id).indexOf(value);
        if (Ui.read(() -> !value.equals(list.getValue()))) {
            change("export " + value, () -> list.getSelectionModel().select(index));
        }
    }

    /** The note under the preview is written when the preview is ready. */
    private void change(String name, Runnable action) {
        Label note = Ui.get(dialog, Label.class, "export-note");
        walker.press(name, () -> {
            note.setText("");
            action.run();
        });
        Ui.await("the preview of " + name, () -> !Ui.text(dialog, "export-note").isEmpty());
        walker.press(name, () -> {});
    }

    /** Small files take the same ways through the code as large ones. */
    private void save() {
        fill("export-width", "320");
        fill("export-from", "1");
        fill("export-to", "3");
        int before = walker.saved().size();
        walker.press(dialog, "export-save");
        Ui.require(walker.saved().size() == before + 1, "Save has written no file");
    }

    private void fill(String id, String text) {
        Ui.find(dialog, TextField.class, id)
                .filter(field -> !Ui.read(field::getText).equals(text))
                .ifPresent(field -> change("#" + id, () -> field.setText(text)));
    }

    int kindsSaved() {
        return saved.size();
    }
}

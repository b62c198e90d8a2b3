package dfslab.desktop.mycode;

import dfslab.desktop.kit.Fonts;
import dfslab.desktop.kit.TextAreas;
import java.util.function.Consumer;
import javafx.scene.control.TextInputControl;

/** A field whose text belongs to the model. What the user types goes there, and anything else comes from there. */
final class BoundText {
    private final TextInputControl field;
    private boolean showing;

    BoundText(TextInputControl field, Consumer<String> typed) {
        this.field = field;
        field.getStyleClass().add("mono");
        Fonts.follow(field, field.textProperty().concat(field.promptTextProperty()));
        field.textProperty().addListener((property, before, text) -> {
            if (!showing) {
                typed.accept(text);
            }
        });
    }

    void show(String text) {
        String shown = TextAreas.shortened(text);
        if (!(field.isFocused() && field.isEditable()) && !shown.equals(field.getText())) {
            showing = true;
            field.setText(shown);
            showing = false;
        }
    }
}

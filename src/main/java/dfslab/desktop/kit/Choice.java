package dfslab.desktop.kit;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** A combo box that shows a value of the model, and reports only what the user picks. */
public final class Choice<T> extends ComboBox<T> {
    private boolean showing;

    public Choice(Function<T, String> title, Consumer<T> picked) {
        setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T value) {
                return value == null ? "" : title.apply(value);
            }

            @Override
            public T fromString(String text) {
                return getValue();
            }
        });
        setVisibleRowCount(12);
        valueProperty().addListener((property, before, value) -> {
            if (!showing && value != null) {
                picked.accept(value);
            }
        });
    }

    /** A value that is not among the choices is added to them. */
    public void show(List<T> choices, T value) {
        List<T> items = choices.contains(value)
                ? choices
                : Stream.concat(choices.stream(), Stream.of(value)).toList();
        showing = true;
        if (!items.equals(getItems())) {
            setValue(null);
            getItems().setAll(items);
        }
        if (!value.equals(getValue())) {
            setValue(value);
        }
        showing = false;
    }
}

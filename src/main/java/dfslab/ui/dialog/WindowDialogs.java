package dfslab.ui.dialog;

import dfslab.model.service.Dialogs;
import dfslab.text.Message;
import dfslab.text.Numbers;
import dfslab.ui.kit.Kit;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.Window;

/** The model's questions, as dialogs over a window. */
public record WindowDialogs(Stage stage, Supplier<Kit> kit, FilePicker files) implements Dialogs {
    // The model may ask in the middle of a frame, or before the window is on the screen.
    @Override
    public void choose(Message question, List<Reply> replies) {
        whenShowing(() -> Prompts.choose(kit.get(), stage.getScene().getRoot(), question, replies));
    }

    @Override
    public void askNumber(Message question, BigInteger most, Consumer<BigInteger> then) {
        whenShowing(() -> Prompts.line(kit.get(), stage.getScene().getRoot(), question, "", text -> {
            BigInteger number = Numbers.typed(text, most, Message.of("dialog.the-number"));
            return () -> then.accept(number);
        }));
    }

    @Override
    public void askText(Message question, String present, Consumer<String> then) {
        whenShowing(() -> Prompts.line(kit.get(), stage.getScene().getRoot(), question, present, text -> {
            then.accept(text);
            return () -> {};
        }));
    }

    private void whenShowing(Runnable ask) {
        Platform.runLater(() -> {
            if (stage.isShowing()) {
                ask.run();
            }
        });
    }

    @Override
    public Optional<Path> fileToOpen(Message title) {
        return files.toOpen(topmost(), kit.get().say(title));
    }

    @Override
    public Optional<Path> fileToSave(Message title, String name, String extension) {
        return files.toSave(topmost(), kit.get().say(title), name, extension);
    }

    /** A chooser is only sure to lie above the window that owns it. */
    private Stage topmost() {
        return Window.getWindows().stream()
                .filter(Stage.class::isInstance)
                .map(Stage.class::cast)
                .reduce(stage, (below, above) -> above);
    }
}

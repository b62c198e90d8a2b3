package dfslab.desktop.dialog;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.input.InputEvent;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/**
 * Gives a file chooser its owner. On Linux, JavaFX locks the size of that window, which un-maximises it and can push it off
 * the screen. So there an unseen window owns the chooser, and holds it above ours while those take no input.
 */
final class ChooserOwner {
    private static final int SETTLE_MILLIS = 100;

    private ChooserOwner() {}

    static <T> Optional<T> choose(Window owner, Function<Window, @Nullable T> chooser) {
        if (!System.getProperty("os.name").matches("Linux|.*BSD")) {
            return Optional.ofNullable(chooser.apply(owner));
        }
        List<Window> ours = List.copyOf(Window.getWindows());
        EventHandler<Event> block = event -> {
            if (event instanceof InputEvent || event.getEventType().equals(WindowEvent.WINDOW_CLOSE_REQUEST)) {
                event.consume();
            }
        };
        Stage unseen = new Stage(StageStyle.UNDECORATED);
        unseen.setX(owner.getX() + owner.getWidth() / 2);
        unseen.setY(owner.getY() + owner.getHeight() / 2);
        unseen.setWidth(1);
        unseen.setHeight(1);
        unseen.setOpacity(0);
        unseen.setAlwaysOnTop(true);
        ours.forEach(window -> window.addEventFilter(Event.ANY, block));
        try {
            awaitWindowManager();
            unseen.show();
            unseen.requestFocus();
            awaitWindowManager();
            return Optional.ofNullable(chooser.apply(unseen));
        } finally {
            unseen.hide();
            ours.forEach(window -> window.removeEventFilter(Event.ANY, block));
            owner.requestFocus();
        }
    }

    /** A dialog that has just closed hands the focus back to our window, and would take it from the chooser. Frames go on meanwhile. */
    private static void awaitWindowManager() {
        Object key = new Object();
        CompletableFuture.delayedExecutor(SETTLE_MILLIS, TimeUnit.MILLISECONDS, Platform::runLater)
                .execute(() -> Platform.exitNestedEventLoop(key, null));
        Platform.enterNestedEventLoop(key);
    }
}

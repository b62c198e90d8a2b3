package dfslab.tools.tour;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.stage.Window;

/** Looks at JavaFX's windows from the tour's thread. */
final class Ui {
    /** Only a fault makes the tour wait this long. */
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private Ui() {}

    static <T> T read(Supplier<T> value) {
        return CompletableFuture.supplyAsync(value, Platform::runLater)
                .orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join();
    }

    /** Runs an action as JavaFX runs an event, so that the app's own handler gets what it throws. Then lets the window draw. */
    static void act(Runnable action) {
        Platform.runLater(action);
        CompletableFuture<Boolean> drawn = new CompletableFuture<>();
        Platform.runLater(() -> new AnimationTimer() {
            private int frames;

            @Override
            public void handle(long now) {
                if (++frames == 2) {
                    stop();
                    drawn.complete(true);
                }
            }
        }.start());
        drawn.orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
    }

    /** Whether a condition comes to hold within some time. */
    static boolean within(Duration time, BooleanSupplier condition) {
        long end = System.nanoTime() + time.toNanos();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() > end) {
                return false;
            }
            LockSupport.parkNanos(Duration.ofMillis(15).toNanos());
        }
        return true;
    }

    static void await(String what, BooleanSupplier condition) {
        require(within(PATIENCE, condition), "Waited in vain for " + what);
    }

    static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalStateException(otherwise);
        }
    }

    /** The open windows, of which the first is the main one. */
    static List<Window> windows() {
        return read(() -> Window.getWindows().stream()
                .filter(window -> window.getScene() != null)
                .toList());
    }

    /** The visible nodes of a type. Call it on the UI thread. */
    static <T> Stream<T> shown(Window window, Class<T> type) {
        return under(window.getScene().getRoot()).filter(type::isInstance).map(type::cast);
    }

    private static Stream<Node> under(Node node) {
        if (!node.isVisible()) {
            return Stream.empty();
        }
        return Stream.concat(
                Stream.of(node),
                node instanceof Parent parent
                        ? parent.getChildrenUnmodifiable().stream().flatMap(Ui::under)
                        : Stream.empty());
    }

    static <T extends Node> Optional<T> find(Window window, Class<T> type, String id) {
        return read(() ->
                shown(window, type).filter(node -> id.equals(node.getId())).findFirst());
    }

    static <T extends Node> T get(Window window, Class<T> type, String id) {
        return find(window, type, id).orElseThrow(() -> new IllegalStateException("#" + id + " is not on show"));
    }

    /** What follows a prefix in the ids of the visible nodes that have it. */
    static List<String> idsAfter(Window window, String prefix) {
        return read(() -> shown(window, Node.class)
                .map(Node::getId)
                .filter(id -> id != null && id.startsWith(prefix))
                .map(id -> id.substring(prefix.length()))
                .toList());
    }

    /** The text of a label; empty if the label is not on show. */
    static String text(Window window, String id) {
        return find(window, Labeled.class, id)
                .map(label -> read(() -> Objects.toString(label.getText(), "")))
                .orElse("");
    }

    /** The status line offers Cancel for as long as the app works. That line itself appears only after a while. */
    static boolean isWorking(Window main) {
        return read(() ->
                main.getScene().getRoot().lookupAll("#status-cancel").stream().anyMatch(Node::isVisible));
    }
}

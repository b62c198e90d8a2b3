package dfslab.desktop.window;

import dfslab.desktop.kit.OpeningBounds;
import dfslab.desktop.model.store.Settings;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Remembers the window's size and place, and puts it back so that all of it is on a screen. */
final class WindowBounds {
    private static final int FARTHEST = 100_000;
    private static final double STILL_SECONDS = 0.5;

    /** About what a title bar needs. A screen without that much to spare gets a maximised window. */
    private static final int FRAME = 40;

    private static final int BORDERS = 4;

    private WindowBounds() {}

    static double width(Settings settings) {
        return Math.min(
                screen().getWidth() - BORDERS,
                settings.get("window.width", MainWindow.LEAST_WIDTH / 2, FARTHEST, 1366));
    }

    static double height(Settings settings) {
        return Math.min(
                screen().getHeight() - FRAME,
                settings.get("window.height", MainWindow.LEAST_HEIGHT / 2, FARTHEST, 768));
    }

    private static Rectangle2D screen() {
        return Screen.getPrimary().getVisualBounds();
    }

    static void keep(Stage stage, Settings settings) {
        stage.addEventHandler(
                WindowEvent.WINDOW_SHOWN,
                event -> OpeningBounds.hold(
                        stage,
                        Math.min(screen().getWidth(), MainWindow.LEAST_WIDTH) - FRAME,
                        Math.min(screen().getHeight(), MainWindow.LEAST_HEIGHT) - FRAME));
        Optional<Integer> x = settings.parse("window.x", Integer::valueOf);
        Optional<Integer> y = settings.parse("window.y", Integer::valueOf);
        if (x.isPresent() && y.isPresent()) {
            Screen.getScreensForRectangle(x.get() + 100.0, y.get() + 10.0, 200, 20).stream()
                    .findFirst()
                    .map(Screen::getVisualBounds)
                    .ifPresent(room -> {
                        stage.setX(Math.max(
                                room.getMinX(), Math.min(x.get(), room.getMaxX() - BORDERS - width(settings))));
                        stage.setY(
                                Math.max(room.getMinY(), Math.min(y.get(), room.getMaxY() - FRAME - height(settings))));
                    });
        }
        boolean fillsTheHeight = height(settings) + FRAME >= screen().getHeight();
        boolean fillsTheWidth = width(settings) + BORDERS >= screen().getWidth();
        stage.setMaximized(settings.get("window.maximized", fillsTheHeight) || (fillsTheHeight && fillsTheWidth));
        // The bounds pass through odd values while a window opens, is maximised or fills the screen.
        PauseTransition still = new PauseTransition(javafx.util.Duration.seconds(STILL_SECONDS));
        still.setOnFinished(event -> store(stage, settings));
        Stream.of(
                        stage.xProperty(),
                        stage.yProperty(),
                        stage.widthProperty(),
                        stage.heightProperty(),
                        stage.maximizedProperty())
                .forEach(property -> property.subscribe(still::playFromStart));
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> store(stage, settings));
    }

    private static void store(Stage stage, Settings settings) {
        if (!stage.isShowing() || stage.isFullScreen() || stage.isIconified()) {
            return;
        }
        settings.set("window.maximized", stage.isMaximized());
        if (!stage.isMaximized()) {
            Map.of(
                            "x",
                            stage.getX(),
                            "y",
                            stage.getY(),
                            "width",
                            stage.getScene().getWidth(),
                            "height",
                            stage.getScene().getHeight())
                    .forEach((key, value) -> settings.set("window." + key, Math.round(value)));
        }
    }
}

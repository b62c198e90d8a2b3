package dfslab.ui.window;

import dfslab.ui.kit.OpeningBounds;
import dfslab.ui.model.Settings;
import dfslab.ui.model.Workspace;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Remembers the window's size and place, and puts it back only where there is still a screen. */
final class WindowBounds {
    private static final int FARTHEST = 100_000;

    /** About what a title bar needs. A screen without that much to spare gets a maximised window. */
    private static final int FRAME = 40;

    private WindowBounds() {}

    static double width(Settings settings) {
        return Math.min(screen().getWidth(), settings.get("window.width", MainWindow.LEAST_WIDTH / 2, FARTHEST, 1366));
    }

    static double height(Settings settings) {
        return Math.min(
                screen().getHeight(), settings.get("window.height", MainWindow.LEAST_HEIGHT / 2, FARTHEST, 768));
    }

    private static Rectangle2D screen() {
        return Screen.getPrimary().getVisualBounds();
    }

    static void keep(Stage stage, Workspace workspace) {
        Settings settings = workspace.settings();
        stage.addEventHandler(
                WindowEvent.WINDOW_SHOWN,
                event -> OpeningBounds.hold(
                        stage,
                        Math.min(screen().getWidth(), MainWindow.LEAST_WIDTH) - FRAME,
                        Math.min(screen().getHeight(), MainWindow.LEAST_HEIGHT) - FRAME));
        Optional<Integer> x = settings.parse("window.x", Integer::valueOf);
        Optional<Integer> y = settings.parse("window.y", Integer::valueOf);
        if (x.isPresent()
                && y.isPresent()
                && !Screen.getScreensForRectangle(x.get() + 100.0, y.get() + 10.0, 200, 20)
                        .isEmpty()) {
            stage.setX(x.get());
            stage.setY(y.get());
        }
        stage.setMaximized(settings.get("window.maximized", screen().getHeight() < 768 + FRAME));
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            settings.set("window.maximized", stage.isMaximized());
            if (!stage.isMaximized() && !stage.isFullScreen()) {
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
        });
    }
}

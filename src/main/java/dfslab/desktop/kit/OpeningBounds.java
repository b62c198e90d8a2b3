package dfslab.desktop.kit;

import javafx.animation.PauseTransition;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.stage.Stage;
import javafx.util.Duration;

/**
 * Holds a window to the size and place that it opens with. On Linux, JavaFX 21 races with the window manager: on a busy
 * machine the window ends up at GTK's default size, and a least size that is set too early can become its size.
 */
public final class OpeningBounds {
    private static final double GTK_DEFAULT_SIDE = 200;

    /** How long the size must have been still before it can be trusted. */
    private static final Duration STILL = Duration.millis(200);

    private OpeningBounds() {}

    /** To be called when the window has just been shown. The least size is that of its content. */
    public static void hold(Stage stage, double leastWidth, double leastHeight) {
        Scene scene = stage.getScene();
        Rectangle2D opening = new Rectangle2D(stage.getX(), stage.getY(), scene.getWidth(), scene.getHeight());
        PauseTransition settled = new PauseTransition(STILL);
        settled.setOnFinished(event -> {
            double frameWidth = Math.max(0, stage.getWidth() - scene.getWidth());
            double frameHeight = Math.max(0, stage.getHeight() - scene.getHeight());
            if (scene.getWidth() <= GTK_DEFAULT_SIDE) {
                stage.setX(opening.getMinX());
                stage.setY(opening.getMinY());
                stage.setWidth(opening.getWidth() + frameWidth);
                stage.setHeight(opening.getHeight() + frameHeight);
            } else if (stage.getMinWidth() == 0) {
                stage.setMinWidth(leastWidth + frameWidth);
                stage.setMinHeight(leastHeight + frameHeight);
            }
        });
        scene.widthProperty().subscribe(settled::playFromStart);
        settled.play();
    }
}

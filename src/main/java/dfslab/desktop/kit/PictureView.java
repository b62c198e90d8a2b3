package dfslab.desktop.kit;

import dfslab.desktop.model.service.Look;
import dfslab.engine.picture.Box;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Shape;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Shows a picture, fitted and centred. Its backdrop has a layer of its own, and a layer is painted only when it changes. */
public class PictureView extends Region {
    /** A canvas is one texture. */
    private static final double LARGEST = 4096;

    private static final double PIXELS_PER_NOTCH = 40;

    private final class Layer {
        private final Canvas canvas = new Canvas();
        private final CanvasPainter painter = new CanvasPainter(canvas.getGraphicsContext2D(), look.theme());
        private Shape.@Nullable Inset painted;

        void show(List<Shape> shapes) {
            double width = Math.min(LARGEST, getWidth());
            double height = Math.min(LARGEST, getHeight());
            Shape.Inset next = new Shape.Inset(shapes, picture.offsetIn(area()), picture.scaleIn(area()));
            if (!next.equals(painted) || canvas.getWidth() != width || canvas.getHeight() != height) {
                canvas.setVisible(!shapes.isEmpty());
                canvas.setWidth(width);
                canvas.setHeight(height);
                painter.repaint(next);
                painted = next;
            }
        }
    }

    private final Look look;
    private Layer back;
    private Layer front;
    private Picture picture = Picture.BLANK;
    private Runnable resized = () -> {};
    private Box laidOut = new Box(0, 0, 0, 0);

    public PictureView(Look look) {
        this.look = look;
        back = new Layer();
        front = new Layer();
        Region focusRing = Kit.styled(new Region(), "focus-ring");
        focusRing.setManaged(false);
        focusRing.visibleProperty().bind(focusVisibleProperty());
        layoutBoundsProperty().subscribe(bounds -> focusRing.resize(bounds.getWidth(), bounds.getHeight()));
        getChildren().addAll(back.canvas, front.canvas, focusRing);
        sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::showingProperty)
                .orElse(false)
                .subscribe((was, showing) -> {
                    if (!showing) {
                        dropLayers();
                    }
                });
        setMinSize(0, 0);
        setPrefSize(0, 0);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    }

    /** With software rendering a canvas holds megabytes of the heap, so a view that is put away, or whose window is, gives up its own. */
    private void dropLayers() {
        back = new Layer();
        front = new Layer();
        getChildren().set(0, back.canvas);
        getChildren().set(1, front.canvas);
    }

    /** For a view whose picture is drawn to its size. */
    public final void onResize(Runnable redraw) {
        resized = redraw;
    }

    /** The room for a picture that is to appear at the window's zoom. */
    public final Box room() {
        return new Box(0, 0, Math.max(1, area().width() / look.scale()), Math.max(1, area().height() / look.scale()));
    }

    public final Picture picture() {
        return picture;
    }

    public final void show(Picture next) {
        picture = next;
        if (getScene() != null && getWidth() > 0 && getHeight() > 0) {
            back.show(next.backdrop());
            front.show(next.shapes());
        }
    }

    /** How far a scroll goes, in notches of a wheel. A trackpad sends a swipe as dozens of small ones. */
    protected static double notches(ScrollEvent event) {
        return Math.max(-1, Math.min(1, event.getDeltaY() / PIXELS_PER_NOTCH));
    }

    public final Point pointOf(MouseEvent event) {
        return new Point(event.getX(), event.getY())
                .minus(picture.offsetIn(area()))
                .times(1 / picture.scaleIn(area()));
    }

    /** Where a point of the picture is on the screen. */
    public final Point2D onScreen(Point point) {
        Point local = point.times(picture.scaleIn(area())).plus(picture.offsetIn(area()));
        return localToScreen(local.x(), local.y());
    }

    private Box area() {
        return new Box(0, 0, Math.min(LARGEST, getWidth()), Math.min(LARGEST, getHeight()));
    }

    @Override
    protected final void layoutChildren() {
        if (!area().equals(laidOut)) {
            laidOut = area();
            resized.run();
            show(picture);
        } else if (back.painted == null) {
            show(picture);
        }
    }
}

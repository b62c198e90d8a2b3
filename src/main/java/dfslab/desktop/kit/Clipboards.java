package dfslab.desktop.kit;

import dfslab.desktop.model.Workspace;
import dfslab.engine.search.Progress;
import dfslab.engine.text.Message;
import dfslab.io.export.Pixels;
import java.util.Map;
import java.util.function.Function;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** The system clipboard, and the images that go onto it. Any thread may convert an image. */
public final class Clipboards {
    private Clipboards() {}

    public static void put(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }

    /** Draws a picture in the background, copies it, and says so. */
    public static void putLater(Workspace workspace, Function<Progress, Pixels> picture) {
        workspace.tasks().start(progress -> imageOf(picture.apply(progress)), image -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image));
            workspace.notices().tell(Message.of("notice.copied-picture"));
        });
    }

    public static Pixels pixelsOf(Image image) {
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] argb = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), argb, 0, width);
        return Pixels.of(width, height, argb);
    }

    public static Image imageOf(Pixels pixels) {
        WritableImage image = new WritableImage(pixels.width(), pixels.height());
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        pixels.width(),
                        pixels.height(),
                        PixelFormat.getIntArgbInstance(),
                        pixels.argb(),
                        0,
                        pixels.width());
        return image;
    }
}

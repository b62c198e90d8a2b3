package dfslab.io.export;

import dfslab.engine.search.Progress;
import dfslab.teach.figure.Storyboard;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** Writes a looping GIF. After the first frame it stores only the pixels that change. */
final class GifWriter {
    private static final String METADATA = "javax_imageio_gif_image_1.0";
    /** The last frame stays longer, so that the loop does not snatch the result away. */
    private static final int LAST_DELAY = 1500;

    private final RenderOptions options;
    private final GifPalette palette;
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();

    GifWriter(RenderOptions options) {
        this.options = options;
        palette = new GifPalette(options.theme());
    }

    void write(Storyboard frames, OutputStream out, Progress progress) throws IOException {
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            writer.setOutput(stream);
            writer.prepareWriteSequence(null);
            ImageWriteParam plain = writer.getDefaultWriteParam();
            plain.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
            int[] before = null;
            for (int index = 0; index < frames.length(); index++) {
                progress.report((double) index / frames.length());
                BufferedImage image = RasterPainter.render(frames.pictures().apply(index), options);
                int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
                Rectangle area = before == null ? image.getRaster().getBounds() : changed(before, pixels);
                BufferedImage patch = patch(before, pixels, area);
                int delay = index == frames.length() - 1 ? Math.max(LAST_DELAY, options.delay()) : options.delay();
                writer.writeToSequence(new IIOImage(patch, null, metadata(patch, area, delay, index == 0)), plain);
                stream.flush();
                // A clear background cannot paint over the frame before it, so each frame is whole.
                before = options.transparent() ? null : pixels;
            }
            writer.endWriteSequence();
        } finally {
            writer.dispose();
        }
    }

    private Rectangle changed(int[] before, int[] pixels) {
        int width = options.width();
        Rectangle area = new Rectangle(-1, -1);
        for (int row = 0; row < pixels.length / width; row++) {
            int start = row * width;
            int first = Arrays.mismatch(before, start, start + width, pixels, start, start + width);
            if (first >= 0) {
                int last = width - 1;
                while (before[start + last] == pixels[start + last]) {
                    last--;
                }
                area.add(new Rectangle(first, row, last - first + 1, 1));
            }
        }
        return area.isEmpty() ? new Rectangle(1, 1) : area;
    }

    private BufferedImage patch(int @Nullable [] before, int[] pixels, Rectangle area) {
        BufferedImage patch =
                new BufferedImage(area.width, area.height, BufferedImage.TYPE_BYTE_INDEXED, palette.model());
        byte[] indices = ((DataBufferByte) patch.getRaster().getDataBuffer()).getData();
        for (int y = 0; y < area.height; y++) {
            for (int x = 0; x < area.width; x++) {
                int at = (area.y + y) * options.width() + area.x + x;
                boolean clear =
                        before == null ? options.transparent() && pixels[at] >>> 24 < 0x80 : before[at] == pixels[at];
                indices[y * area.width + x] = clear ? GifPalette.CLEAR : palette.indexOf(pixels[at]);
            }
        }
        return patch;
    }

    private IIOMetadata metadata(BufferedImage patch, Rectangle area, int delay, boolean first) throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(patch), null);
        IIOMetadataNode root = new IIOMetadataNode(METADATA);
        root.appendChild(node(
                "ImageDescriptor",
                Map.of(
                        "imageLeftPosition",
                        area.x,
                        "imageTopPosition",
                        area.y,
                        "imageWidth",
                        area.width,
                        "imageHeight",
                        area.height,
                        "interlaceFlag",
                        "FALSE")));
        root.appendChild(node(
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        options.transparent() ? "restoreToBackgroundColor" : "doNotDispose",
                        "userInputFlag",
                        "FALSE",
                        "transparentColorFlag",
                        "TRUE",
                        "transparentColorIndex",
                        GifPalette.CLEAR,
                        "delayTime",
                        delay / 10)));
        if (first) {
            IIOMetadataNode loop =
                    node("ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
            loop.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loop);
        }
        // Replacing the defaults drops their stock palette, so that the image's own is used.
        metadata.setFromTree(METADATA, root);
        return metadata;
    }

    private static IIOMetadataNode node(String name, Map<String, Object> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
        return node;
    }
}

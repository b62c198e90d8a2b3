package dfslab.io.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dfslab.Samples;
import dfslab.engine.picture.FontSpec;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Theme;
import dfslab.engine.search.Progress;
import dfslab.engine.text.Words;
import dfslab.io.file.AtomicFile;
import dfslab.problems.cut.CutQuestion;
import dfslab.problems.cycles.CyclesQuestion;
import dfslab.teach.figure.Storyboard;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

class ExportTest {
    @TempDir
    Path folder;

    private Path render(String command, String name, Object... more) {
        Path file = folder.resolve(name);
        Samples.Result result = Samples.run(
                command,
                Stream.concat(Stream.of("-o", file), Arrays.stream(more)).toArray());
        assertThat(result).isEqualTo(new Samples.Result(0, "", ""));
        return file;
    }

    private static List<String> texts(Path svg) throws Exception {
        Document document =
                DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().parse(svg.toFile());
        NodeList texts = document.getElementsByTagName("text");
        return IntStream.range(0, texts.getLength())
                .mapToObj(at -> texts.item(at).getTextContent())
                .toList();
    }

    private List<String> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }

    @ParameterizedTest
    @EnumSource(Theme.class)
    void aPngHasItsWidthAndItsColoursInPlace(Theme theme) throws IOException {
        BufferedImage image = ImageIO.read(
                render("cut render --solution 1 --width 1040 --no-caption --theme " + Words.of(theme), "cut.png")
                        .toFile());
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(1040, 1040);
        assertThat(Stream.of(image.getRGB(5, 5), image.getRGB(150, 150), image.getRGB(900, 900), image.getRGB(520, 200))
                        .map(argb -> argb & 0xFFFFFF))
                .containsExactly(
                        Role.BACKGROUND.rgb(theme),
                        Role.PIECE.rgb(theme),
                        Role.OTHER_PIECE.rgb(theme),
                        Role.PATH.rgb(theme));
    }

    @ParameterizedTest
    @ValueSource(strings = {"clear.png", "clear.gif"})
    void theBackgroundCanBeClear(String name) throws IOException {
        BufferedImage image = ImageIO.read(
                render("cut render --transparent --width 260", name).toFile());
        assertThat(List.of(image.getRGB(1, 1) >>> 24, image.getRGB(50, 50) >>> 24))
                .containsExactly(0, 255);
    }

    @Test
    void anSvgHoldsRealTextWhateverTheUserTyped() throws Exception {
        assertThat(texts(render(
                        "cycles render --edges %3Ca%3E-&b,&b-北京,北京-%3Ca%3E --solution 1",
                        "names.svg", "--caption", "</text><x a=\"1\"> & \u0001")))
                .contains("<a>", "&b", "北京", "</text><x a=\"1\"> & \uFFFD");
        assertThat(String.join(
                        "",
                        texts(render(
                                "lock render --figure slide --code python --lang zh --at refuse:1,3", "slide.svg"))))
                .contains("def", "不能走 1 → 3");
        assertThat(texts(render("cycles render --figure tree --step 2", "tree.svg")))
                .containsSubsequence("1", "2", "3", "4", "4", "6", "10", "10", "12", "20", "5", "20", "20");
    }

    @Test
    void chineseIsDrawnWithGlyphsRatherThanBoxes() throws IOException {
        Assumptions.assumeTrue(
                AwtFonts.of(FontSpec.plain(9), "回溯").canDisplayUpTo("回溯剪枝") < 0, "no Chinese font is installed");
        assertThat(Files.mismatch(
                        render("cut render --caption 回溯", "one.png"), render("cut render --caption 剪枝", "other.png")))
                .isNotNegative();
    }

    @Test
    void aSheetNumbersItsResults() throws Exception {
        assertThat(texts(render("cut render --sheet --no-caption", "all.svg")))
                .isEqualTo(IntStream.rangeClosed(1, 509)
                        .mapToObj(Integer::toString)
                        .toList());
        assertThat(texts(render("lock render --sheet --from 389110 --limit 9 --no-caption", "range.svg")))
                .containsExactly("389,110", "389,111", "389,112");
        assertThat(ImageIO.read(render("cycles render --sheet", "routes.png").toFile())
                        .getWidth())
                .isEqualTo(1920);
    }

    @Test
    void aGifLoopsAndItsFramesAddUpToTheStill() throws IOException {
        Path gif = render("cut render --steps 1-5 --width 260 --delay 300", "steps.gif");
        BufferedImage still = ImageIO.read(
                render("cut render --step 5 --width 260", "still.png").toFile());
        assertThat(new String(Files.readAllBytes(gif), StandardCharsets.ISO_8859_1))
                .contains("NETSCAPE2.0\3\1\0\0");
        BufferedImage shown = new BufferedImage(still.getWidth(), still.getHeight(), BufferedImage.TYPE_INT_RGB);
        try (ImageInputStream in = ImageIO.createImageInputStream(gif.toFile())) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            assertThat(reader.getNumImages(true)).isEqualTo(5);
            for (int frame = 0; frame < 5; frame++) {
                IIOMetadataNode metadata =
                        (IIOMetadataNode) reader.getImageMetadata(frame).getAsTree("javax_imageio_gif_image_1.0");
                BiFunction<String, String, Integer> field = (node, name) -> Integer.valueOf(
                        ((IIOMetadataNode) metadata.getElementsByTagName(node).item(0)).getAttribute(name));
                assertThat(field.apply("GraphicControlExtension", "delayTime")).isEqualTo(frame < 4 ? 30 : 150);
                shown.getGraphics()
                        .drawImage(
                                reader.read(frame),
                                field.apply("ImageDescriptor", "imageLeftPosition"),
                                field.apply("ImageDescriptor", "imageTopPosition"),
                                null);
            }
        }
        int width = still.getWidth();
        assertThat(IntStream.range(0, width * still.getHeight())
                        .map(at -> Math.abs((shown.getRGB(at % width, at / width) & 0xFF)
                                - (still.getRGB(at % width, at / width) & 0xFF)))
                        .max()
                        .orElseThrow())
                .isLessThan(48);
    }

    @Test
    void framesAreNumbered() throws IOException {
        render("cut render --steps 3553-4000 --width 100", "end.png");
        assertThat(files()).containsExactly("end-0001.png", "end-0002.png");
        render("cut render --solution 1 --frames --width 100", "walk.png");
        assertThat(files()).hasSize(2 + 16);
    }

    @Test
    void resultsComeAsTextJudgeAndCsv() throws IOException {
        assertThat(Files.readString(render("cut render --limit 2", "cuts.txt"))).isEqualTo("UUU\nUURU\n");
        assertThat(Files.readString(render("cycles render --start 5 --as judge", "routes.txt")))
                .isEqualTo(Samples.text("cycles-judge.out"));
        assertThat(Files.readString(
                        render("cycles render --edges =1+1-a%2Cb,a%2Cb-北京,北京-=1+1 --limit 1", "routes.csv")))
                .isEqualTo("\uFEFFnumber,length,path\n1,3,\"'=1+1 a,b 北京 =1+1\"\n");
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void aCancelledExportLeavesNothingAndHarmsNothing(Format format) throws IOException {
        Path file = Files.writeString(folder.resolve("old.png"), "old");
        Files.writeString(PictureFiles.frameOf(file, 1), "old");
        AtomicInteger reports = new AtomicInteger();
        Progress cancelling = fraction -> {
            if (reports.incrementAndGet() == 2) {
                throw new CancellationException();
            }
        };
        Storyboard frames = new Storyboard(
                3, index -> Samples.drawing(CutQuestion.DEFAULT).thumbnail(dfslab.engine.search.Path.of(index)));
        assertThatThrownBy(() -> {
                    if (format.holdsResults()) {
                        new ResultLines(CyclesQuestion.DEFAULT, format, BigInteger.ONE, 60)
                                .writeTo(file, 60, cancelling);
                    } else if (format == Format.FRAMES) {
                        PictureFiles.writeFrames(frames, RenderOptions.still(100, Theme.LIGHT), file, true, cancelling);
                    } else {
                        PictureFiles.write(frames, format, RenderOptions.still(100, Theme.LIGHT), file, cancelling);
                    }
                })
                .isInstanceOf(CancellationException.class);
        assertThat(files())
                .containsExactly("old-0001.png", "old.png")
                .allSatisfy(name -> assertThat(folder.resolve(name)).hasContent("old"));
    }

    @Test
    void aFailedWriteSaysWhyAndKeepsTheOldFile() throws IOException {
        Path file = Files.writeString(folder.resolve("old.png"), "old");
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write(new byte[1 << 17]);
                    throw new IOException("No space left on device");
                }))
                .hasMessageContaining("old.png: No space left on device");
        Samples.Result nowhere = Samples.run("cut render -o", folder.resolve("gone/x.png"));
        assertThat(nowhere.code()).isOne();
        assertThat(nowhere.err()).contains("no such file or folder");
        assertThat(files()).containsExactly("old.png");
        assertThat(file).hasContent("old");
    }
}

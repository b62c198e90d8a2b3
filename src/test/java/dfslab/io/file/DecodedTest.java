package dfslab.io.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dfslab.Samples;
import dfslab.engine.text.BadInput;
import dfslab.io.graph.GraphFiles;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DecodedTest {
    private static final String CHINESE = "北京 上海 广州 深圳 成都 重庆 武汉 西安 甲 乙 丙 丁 张三 李四 图书馆 食堂 東京 張三 A B 1号";
    private static final String WESTERN =
            "Größe Köln Fußweg München Genève Málaga Århus Café Cafè Paris Nîmes Bogotá a b";

    @TempDir
    Path folder;

    static Stream<Object[]> ways() {
        return Stream.of(
                new Object[] {"GBK", CHINESE, " ,，\u3000、"},
                new Object[] {"UTF-8", CHINESE + " " + WESTERN, " ,，\u00A0"},
                new Object[] {"windows-1252", WESTERN, " ,\u00A0–"});
    }

    private static String shapeOf(String text) {
        try {
            return Samples.graph(text, "", null, 1).graph().edges().toString();
        } catch (BadInput e) {
            return "refused";
        }
    }

    /** Short texts are where a detector guesses worst. */
    @ParameterizedTest
    @MethodSource("ways")
    void aWrongGuessNeverChangesAGraph(String encoding, String names, String separators) throws IOException {
        Random random = new Random(1);
        int read = 0;
        for (int trial = 0; trial < 1_000; trial++) {
            List<String> ring = new ArrayList<>(List.of(names.split(" ", -1)));
            Collections.shuffle(ring, random);
            int size = 3 + random.nextInt(4);
            char usual = separators.charAt(random.nextInt(separators.length()));
            char odd = separators.charAt(random.nextInt(separators.length()));
            String text = IntStream.range(0, size)
                    .mapToObj(at -> ring.get(at) + (at == 1 ? odd : usual) + ring.get((at + 1) % size) + "\n")
                    .collect(joining());
            try {
                String decoded = new Decoded("", text.getBytes(Charset.forName(encoding)), Optional.empty())
                        .text(each -> GraphFiles.INSTANCE.shapes(each, "", null, 1));
                assertThat(shapeOf(decoded)).as(text).isIn(shapeOf(text), "refused");
                read++;
            } catch (Decoded.Doubt asked) {
                assertThat(encoding).as(text).isNotEqualTo("UTF-8");
            }
        }
        assertThat(read).isGreaterThan(700);
    }

    @Test
    void aStrayByteIsRefusedAtItsLineIfItCouldJoinTwoNames() throws IOException {
        String triangle = new String("北京 上海\n上海 广州\n广州 北京\n".getBytes(UTF_8), ISO_8859_1);
        Path file = Files.writeString(folder.resolve("g.txt"), triangle + "# café\n", ISO_8859_1);
        assertThat(Samples.run("cycles count --file", file).out()).isEqualTo("2\n");
        Files.writeString(file, triangle + "café x\ncafè y\n", ISO_8859_1);
        Samples.Result result = Samples.run("cycles count --encoding utf-8 --file", file);
        assertThat(result.err()).contains("g.txt: line 4", "not valid UTF-8");
        assertThat(result.out()).isEmpty();
    }

    @Test
    void aChineseHeadingNeedsNoOption() {
        assertThat(Samples.run("样例输入：\n1\n0\n".getBytes(Decoded.CHINESE), "lock judge")
                        .out())
                .isEqualTo("389112\n");
    }

    @Test
    void theEncodingCanBeNamed() throws IOException {
        Path file =
                Files.writeString(folder.resolve("g.csv"), "Größe,Köln\nKöln,Fußweg\nFußweg,Größe\n", Decoded.WESTERN);
        assertThat(Samples.run("cycles count --file", file).out()).isEqualTo("2\n");
        assertThat(Samples.run("cycles list --goal visit --encoding windows-1252 --file", file))
                .isEqualTo(new Samples.Result(0, "Größe Köln Fußweg\n", "note: The text was read as windows-1252.\n"));
        assertThat(Samples.run("cycles count --encoding klingon --file", file).err())
                .contains("not a known encoding");
        assertThat(Samples.run("1\n0\n".getBytes(StandardCharsets.UTF_16LE), "lock judge --encoding utf-16le")
                        .out())
                .isEqualTo("389112\n");
    }
}

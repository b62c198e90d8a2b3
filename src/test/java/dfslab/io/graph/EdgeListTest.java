package dfslab.io.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dfslab.engine.graph.Graph;
import dfslab.engine.graph.Link;
import dfslab.engine.graph.text.EdgeList;
import dfslab.engine.text.BadInput;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EdgeListTest {
    @Provide
    Arbitrary<List<String>> names() {
        Arbitrary<String> numbers =
                Arbitraries.strings().withChars("012").ofMinLength(1).ofMaxLength(3);
        Arbitrary<String> awkward = Arbitraries.strings()
                .withChars("-,%\" \\\n>;u2D1北１、–\uD800\u200B")
                .ofMinLength(1)
                .ofMaxLength(6);
        Arbitrary<String> any = Arbitraries.strings().all().ofMinLength(1).ofMaxLength(4);
        return Arbitraries.oneOf(Stream.of(numbers, awkward, any)
                .map(name -> name.list().uniqueElements().ofMinSize(1).ofMaxSize(7))
                .toList());
    }

    @Property(tries = 1500, seed = "1")
    void whatIsWrittenIsReadBack(@ForAll("names") List<String> names, @ForAll long seed) {
        Random random = new Random(seed);
        List<Link> links = Stream.generate(() ->
                        new Link(random.nextInt(names.size()), random.nextInt(names.size()), random.nextBoolean()))
                .limit(random.nextInt(8))
                .toList();
        Graph graph = Graph.of(names, links);
        String text = EdgeList.write(graph);
        assertThat(text).doesNotContain(" ", "\"", "\\", "\n");
        assertThat(EdgeList.parse(text).graph()).isEqualTo(graph);
        assertThat(EdgeList.parse(text).notes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "3-2, 2 – 1 ,10-1|3-2,2-1,10-1",
                "1-2 2-3|1-2,2-3",
                "北京-New York|北京-New%20York",
                "b-a-c,d|b-a,a-c,d",
                "2,1,1-2|2,1,1-2",
                "a->b>c|a>b,b>c"
            })
    void onlyWhatIsNeededIsWritten(String typed, String written) {
        assertThat(EdgeList.write(EdgeList.parse(typed).graph())).isEqualTo(written);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1-2,3-", "1 2,2 3", "1-2 3", "a-%FF"})
    void whatIsNoEdgeIsRefused(String text) {
        assertThatThrownBy(() -> EdgeList.parse(text)).isInstanceOf(BadInput.class);
    }
}

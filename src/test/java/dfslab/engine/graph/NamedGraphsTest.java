package dfslab.engine.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dfslab.engine.text.BadInput;
import dfslab.engine.text.Language;
import dfslab.engine.text.Size;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamedGraphsTest {
    /** Scripts rely on the numbering. A fingerprint is the hash of the edges as text, such as "1-2,1-3". */
    @ParameterizedTest
    @CsvSource({
        "tetrahedron,4,6,-1684399948",
        "cube,8,12,779852268",
        "octahedron,6,12,-1961728108",
        "dodecahedron,20,30,298799996",
        "icosahedron,12,30,1399118107",
        "truncated-icosahedron,60,90,1022995188",
        "herschel,11,18,-483344925",
        "tutte,46,69,138066978",
        "petersen,10,15,-401139689",
        "heawood,14,21,-558319563",
        "complete:5,5,10,-420297234",
        "hypercube:4,16,32,-613055870",
        "grid:3x4,12,17,-1734124234",
        "knight:5x6,30,62,400748202",
    })
    void theNumberingNeverChanges(String name, int vertices, int edges, int fingerprint) {
        Graph graph = NamedGraphs.parse(name);
        String text = graph.edges().stream()
                .map(edge -> (edge.low() + 1) + "-" + (edge.high() + 1))
                .collect(Collectors.joining(","));
        assertThat(graph.size()).isEqualTo(vertices);
        assertThat(graph.edges()).hasSize(edges);
        assertThat(text.hashCode()).as(text).isEqualTo(fingerprint);
    }

    @Test
    void cellsAreNumberedRowByRow() {
        assertThat(NamedGraphs.parse("grid:3x4").neighbours(5)).containsExactly(1, 4, 6, 9);
        assertThat(NamedGraphs.parse("knight:3x4").neighbours(0)).containsExactly(6, 9);
    }

    @Test
    void namesAreNormalised() {
        assertThat(NamedGraphs.canonical(" Grid:６")).isEqualTo("grid:6x6");
        assertThat(NamedGraphs.board("knight:5×6")).contains(new Size(5, 6));
        assertThat(NamedGraphs.board("cube")).isEmpty();
        assertThat(NamedGraphs.title("knight:6")).hasToString("Knight 6 × 6");
    }

    @Test
    void examplesAreCanonicalAndHaveTitlesOfTheirOwn() {
        assertThat(NamedGraphs.EXAMPLES)
                .startsWith(NamedGraphs.DODECAHEDRON)
                .allMatch(name -> NamedGraphs.canonical(name).equals(name));
        for (Language language : Language.values()) {
            assertThat(NamedGraphs.EXAMPLES.stream().map(name -> language.say(NamedGraphs.title(name))))
                    .doesNotHaveDuplicates();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "cubes,knight:RxC",
        "cube:3,petersen",
        "complete:2,3 to 316",
        "complete,3 to 316",
        "hypercube:13,2 to 12",
        "grid:9999,cells",
        "grid:0,cells",
        "knight:x,not a size"
    })
    void aBadNameIsToldTheChoices(String name, String hint) {
        assertThatThrownBy(() -> NamedGraphs.parse(name))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(hint);
    }
}

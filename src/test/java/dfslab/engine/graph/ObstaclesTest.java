package dfslab.engine.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.engine.graph.text.EdgeList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObstaclesTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a-b|only 2",
                "a-b-c-a,d|vertex d has no edges",
                "a-b-c-a,d-e-f-d|from a to d",
                "a-b-c-a,c-d|vertex d has only one edge",
                "a-b-c-a-d-e-a|a is a cut vertex",
                "a-b-c-a,c-d-e-c|c is a cut vertex",
                "a-x-b-y-a-z-b|3 and 2"
            })
    void theReasonNamesTheVertices(String edges, String reason) {
        assertThat(Obstacles.find(EdgeList.parse(edges).graph()).orElseThrow().toString())
                .contains(reason);
    }

    @Test
    void aDeepSearchNeedsNoDeepStack() {
        assertThat(Obstacles.find(NamedGraphs.parse("grid:2x2500"))).isEmpty();
    }

    @Property(tries = 500, seed = "1")
    void aGraphWithACycleHasNoObstacle(@ForAll long seed) {
        Random random = new Random(seed);
        int size = 3 + random.nextInt(12);
        List<Integer> order = new ArrayList<>(IntStream.range(0, size).boxed().toList());
        Collections.shuffle(order, random);
        List<Edge> edges = new ArrayList<>();
        for (int at = 0; at < size; at++) {
            edges.add(Edge.of(order.get(at), order.get((at + 1) % size)));
            if (random.nextInt(4) == 0) {
                edges.add(Edge.of(at, (at + 1 + random.nextInt(size - 1)) % size));
            }
        }
        assertThat(Obstacles.find(Graph.numbered(size, edges))).isEmpty();
    }
}

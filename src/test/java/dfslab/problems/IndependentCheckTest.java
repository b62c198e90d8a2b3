package dfslab.problems;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dfslab.Samples;
import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Graph;
import dfslab.engine.search.Progress;
import dfslab.engine.solve.Solver;
import dfslab.problems.board.Diagram;
import dfslab.problems.board.DotDrawing;
import dfslab.problems.cycles.CyclesQuestion;
import dfslab.problems.graph.Network;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Validates what {@code list} prints, from the rules as they are stated and with no code of the solver. */
class IndependentCheckTest {
    private static List<String> list(String command) {
        List<String> lines = Samples.run(command).out().lines().toList();
        assertThat(new HashSet<>(lines).size()).isEqualTo(lines.size());
        return lines;
    }

    private static List<Integer> numbers(String line) {
        return Arrays.stream(line.split(" ", -1)).map(Integer::valueOf).toList();
    }

    @Test
    void everyLockPatternIsLegal() {
        Map<Integer, Integer> middles = Map.of(13, 2, 46, 5, 79, 8, 17, 4, 28, 5, 39, 6, 19, 5, 37, 5);
        List<String> patterns = list("lock list");
        assertThat(patterns.size()).isEqualTo(389_112);
        assertThat(patterns.stream()
                        .map(IndependentCheckTest::numbers)
                        .filter(dots -> dots.size() < 4
                                || Set.copyOf(dots).size() < dots.size()
                                || IntStream.range(1, dots.size()).anyMatch(at -> {
                                    Integer middle = middles.get(10 * Math.min(dots.get(at - 1), dots.get(at))
                                            + Math.max(dots.get(at - 1), dots.get(at)));
                                    return middle != null
                                            && !dots.subList(0, at).contains(middle);
                                })))
                .isEmpty();
    }

    @Test
    void everyMatchingPatternShowsTheSeenSegments() {
        List<String> expected = list("lock list").stream()
                .filter(line -> Stream.of("2 4", "2 5", "5 8", "6 8")
                        .allMatch(pair -> line.contains(pair) || line.contains(new StringBuilder(pair).reverse())))
                .toList();
        assertThat(list("lock list --seen 2-4,2-5,8-5,8-6")).hasSize(258).isEqualTo(expected);
    }

    @Test
    void everyRouteIsAHamiltonianCycle() {
        List<List<Integer>> neighbours = Samples.text("cycles-judge.in")
                .lines()
                .limit(20)
                .map(IndependentCheckTest::numbers)
                .toList();
        assertThat(list("cycles list --start 17").stream().map(IndependentCheckTest::numbers))
                .hasSize(60)
                .allSatisfy(route -> {
                    assertThat(route).hasSize(21).startsWith(17).endsWith(17);
                    assertThat(Set.copyOf(route)).hasSize(20);
                    IntStream.range(1, 21)
                            .forEach(at -> assertThat(neighbours.get(route.get(at - 1) - 1))
                                    .contains(route.get(at)));
                });
    }

    @Test
    void everyPathIsAnOpenKnightsTour() {
        assertThat(list("cycles list --goal path --graph knight:5x5").stream().map(IndependentCheckTest::numbers))
                .hasSize(304)
                .allSatisfy(tour -> {
                    assertThat(tour).hasSize(25).startsWith(1).doesNotHaveDuplicates();
                    assertThat(IntStream.range(1, 25)
                                    .map(at -> Math.abs(((tour.get(at) - 1) / 5 - (tour.get(at - 1) - 1) / 5)
                                            * ((tour.get(at) - 1) % 5 - (tour.get(at - 1) - 1) % 5))))
                            .containsOnly(2);
                });
    }

    @Test
    void plainDfsDiscoversTheVerticesAsTheTextbookDoes() {
        Random random = new Random(3);
        for (int graph = 0; graph < 60; graph++) {
            boolean[][] joined = new boolean[10][10];
            StringJoiner edges = new StringJoiner(",").add("1,2,3,4,5,6,7,8,9");
            for (int edge = 0; edge < 11; edge++) {
                int one = 1 + random.nextInt(9);
                int other = 1 + (one + random.nextInt(8)) % 9;
                joined[one][other] = true;
                joined[other][one] = true;
                edges.add(one + "-" + other);
            }
            List<Integer> order = new ArrayList<>();
            visit(4, joined, order);
            assertThat(numbers(list("cycles list --goal visit --start 4 --edges " + edges)
                            .get(0)))
                    .isEqualTo(order);
        }
    }

    private static void visit(int vertex, boolean[][] joined, List<Integer> order) {
        order.add(vertex);
        for (int next = 1; next < joined.length; next++) {
            if (joined[vertex][next] && !order.contains(next)) {
                visit(next, joined, order);
            }
        }
    }

    @Test
    void everyCutGivesTwoCongruentPiecesAndNoTwoAreRotationsOfEachOther() {
        Set<Set<Integer>> seen = new HashSet<>();
        List<String> walks = list("cut list");
        for (String walk : walks) {
            Set<Integer> piece = pieceOf(walk);
            assertThat(piece).hasSize(18).doesNotContainAnyElementsOf(turned(turned(piece)));
            for (int quarter = 0; quarter < 4; quarter++, piece = turned(piece)) {
                assertThat(seen.add(piece)).as(walk).isTrue();
            }
        }
        assertThat(walks).hasSize(509);
    }

    private static Set<Integer> turned(Set<Integer> cells) {
        return cells.stream().map(cell -> cell % 6 * 6 + 5 - cell / 6).collect(Collectors.toSet());
    }

    /** Draws the cut on a grid of twice the resolution, and floods it from the first cell. */
    private static Set<Integer> pieceOf(String walk) {
        boolean[][] closed = new boolean[13][13];
        int x = 6;
        int y = 6;
        closed[x][y] = true;
        for (char move : walk.replaceAll("[URDL]", "$0$0").toCharArray()) {
            x += move == 'R' ? 1 : move == 'L' ? -1 : 0;
            y += move == 'D' ? 1 : move == 'U' ? -1 : 0;
            closed[x][y] = true;
            closed[12 - x][12 - y] = true;
        }
        Set<Integer> piece = new HashSet<>();
        flood(1, 1, closed, piece);
        return piece;
    }

    private static void flood(int x, int y, boolean[][] closed, Set<Integer> piece) {
        if (x < 1 || x > 11 || y < 1 || y > 11 || closed[x][y]) {
            return;
        }
        closed[x][y] = true;
        if (x % 2 == 1 && y % 2 == 1) {
            piece.add(y / 2 * 6 + x / 2);
        }
        flood(x + 1, y, closed, piece);
        flood(x - 1, y, closed, piece);
        flood(x, y + 1, closed, piece);
        flood(x, y - 1, closed, piece);
    }

    @Test
    void aGraphTooWideForTheFrontierFallsBackOnThePrunedSearch() {
        String ring = IntStream.rangeClosed(1, 40)
                .mapToObj(vertex -> vertex + "-" + (vertex % 40 + 1))
                .collect(joining(","));
        assertThat(Samples.run("cycles count --graph complete:40 --seen " + ring)
                        .out())
                .isEqualTo("2\n");
    }

    @Test
    void aRenumberedDodecahedronHasTheSameCountAndDiagram() {
        List<Integer> renamed = new ArrayList<>(IntStream.range(0, 20).boxed().toList());
        Collections.shuffle(renamed, new Random(5));
        Graph graph = Graph.numbered(
                20,
                Network.DODECAHEDRON.graph().edges().stream()
                        .map(edge -> Edge.of(renamed.get(edge.low()), renamed.get(edge.high())))
                        .toList());
        CyclesQuestion question = CyclesQuestion.on(Network.of(graph));
        assertThat(Solver.count(question, Progress.NONE)).isEqualTo(60);
        assertThat(((DotDrawing) Samples.drawing(question)).diagram().dots())
                .allSatisfy(dot -> assertThat(((DotDrawing) Samples.drawing(CyclesQuestion.DEFAULT))
                                .diagram()
                                .dots())
                        .anyMatch(usual -> usual.distanceTo(dot) < 1e-6));
    }

    @ParameterizedTest
    @ValueSource(strings = {"lock", "cycles"})
    void everyEdgeCanBePickedOnTheBoard(String problem) {
        Diagram diagram = ((DotDrawing) Samples.drawing(Samples.question(problem))).diagram();
        assertThat(diagram.lines())
                .hasSize(problem.equals("lock") ? 36 : 30)
                .allSatisfy((edge, line) -> assertThat(IntStream.range(0, 100)
                                .mapToObj(part -> line.at(part / 100.0))
                                .filter(point -> diagram.dotAt(point).isEmpty()
                                        && diagram.edgesAt(point).indexOf(edge) == 0)
                                .count())
                        .as("%s", edge)
                        .isGreaterThan(20));
    }
}

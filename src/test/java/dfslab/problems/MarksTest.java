package dfslab.problems;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dfslab.RandomQuestions;
import dfslab.Samples;
import dfslab.engine.graph.Edge;
import dfslab.engine.listing.CodeLanguage;
import dfslab.engine.marks.HasMarks;
import dfslab.engine.marks.Usage;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Polyline;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Shape;
import dfslab.engine.question.Moment;
import dfslab.engine.question.Question;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import dfslab.engine.search.Step;
import dfslab.engine.solve.Place;
import dfslab.engine.text.Size;
import dfslab.problems.board.DotMarks;
import dfslab.problems.board.EdgeBoard;
import dfslab.problems.board.HasPlaceMarks;
import dfslab.problems.cut.CutQuestion;
import dfslab.problems.lock.LockQuestion;
import dfslab.teach.scene.Scene;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds marks and usage against the plain search with no marks, filtered by what its printed paths say. */
class MarksTest {
    /** The edges of a solution, from its text alone. A cut has its twin's edges too. */
    private static Set<String> edgesOf(Question question, Path solution) {
        List<String> places = List.of(question.notation().solution(solution).split(" ", -1));
        if (question instanceof CutQuestion cut) {
            return cutEdges(cut.board().size(), places.get(0));
        }
        return IntStream.range(1, places.size())
                .mapToObj(at -> edge(places.get(at - 1), places.get(at)))
                .collect(Collectors.toSet());
    }

    private static Set<String> cutEdges(Size size, String walk) {
        // In half cells, so that the centre is always a point.
        int width = 2 * size.columns();
        int height = 2 * size.rows();
        BiFunction<Integer, Integer, String> name = (x, y) -> (char) ('a' + x / 2) + "" + (y / 2 + 1);
        Set<String> edges = new HashSet<>();
        int x = width / 2;
        int y = height / 2;
        for (int at = 0; at < walk.length(); at++) {
            char move = walk.charAt(at);
            int dx = move == 'R' ? 1 : move == 'L' ? -1 : 0;
            int dy = move == 'D' ? 1 : move == 'U' ? -1 : 0;
            if (x % 2 == 1 || y % 2 == 1) {
                x -= dx;
                y -= dy;
            }
            edges.add(edge(name.apply(x, y), name.apply(x + 2 * dx, y + 2 * dy)));
            edges.add(edge(name.apply(width - x, height - y), name.apply(width - x - 2 * dx, height - y - 2 * dy)));
            x += 2 * dx;
            y += 2 * dy;
        }
        return edges;
    }

    private static String edge(String one, String other) {
        return Stream.of(one, other).sorted().collect(joining("-"));
    }

    private static String edge(HasMarks question, Edge edge) {
        return edge(question.places().move(edge.low()), question.places().move(edge.high()));
    }

    @Property(tries = 700, seed = "21")
    void marksKeepExactlyTheSolutionsThatAgreeWithThem(@ForAll @LongRange(max = 1_000_000) long seed) {
        // ClassicsTest has the marks on places.
        Assume.that(RandomQuestions.of(seed) instanceof HasMarks marked && !(marked instanceof HasPlaceMarks));
        HasMarks question = (HasMarks) RandomQuestions.of(seed);
        // A mark changes what plain DFS does, rather than choosing among its solutions; see GoalsTest.
        Assume.that(question.hasSolutions());
        Question unmarked = (question.marks().isEmpty() ? question : question.asMarked())
                .withoutMarks()
                .withPruning(Set.of());
        DotMarks dots = question instanceof LockQuestion lock ? lock.dots() : DotMarks.NONE;
        List<Path> expected = Samples.solutions(unmarked).stream()
                .filter(path -> {
                    Set<String> edges = edgesOf(question, path);
                    return question.marks().seen().stream().allMatch(mark -> edges.contains(edge(question, mark)))
                            && question.marks().unseen().stream()
                                    .noneMatch(mark -> edges.contains(edge(question, mark)))
                            && dots.used().stream().allMatch(path::contains)
                            && dots.avoided().stream().noneMatch(path::contains);
                })
                .toList();
        assertThat(Samples.solutions(question)).as("%s", question).isEqualTo(expected);
        assertThat(Samples.count(question)).isEqualTo(expected.size());
    }

    @Property(tries = 600, seed = "22")
    void usageCountsTheSolutionsThatTheSearchFinds(@ForAll @LongRange(max = 1_000_000) long seed) {
        Assume.that(RandomQuestions.of(seed) instanceof HasMarks marked
                && marked.hasSolutions()
                && !(marked instanceof HasPlaceMarks));
        checkUsage((HasMarks) RandomQuestions.maybeFaulty(seed));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cut --size 6x7",
                "cut --size 7x6 --up-to reflection",
                "cut --size 4x10 --seen b2-c2,e3-e4 --unseen g2-h2",
                "cut --size 6x7 --seen a2-b2 --up-to nothing",
                "cut --size 8 --up-to reflection --prefix UUU",
                "cut --size 8 --seen c3-d3,b8-b9 --prefix URRD",
                "cycles --graph grid:4x6 --seen 8-9 --undirected",
                "cycles --graph hypercube:4 --prefix 1,2,4",
                "cycles --graph complete:9 --prefix 1,4,2 --unseen 5-6 --undirected",
                "lock --size 3x4 --length 4-5 --uses 6 --avoids 2 --seen 1-5"
            })
    void soDoesTheUsageOfBoardsThatAreCountedEdgeByEdge(String scene) {
        checkUsage((HasMarks) Samples.question(scene));
    }

    private static void checkUsage(HasMarks question) {
        List<Path> solutions = Samples.solutions(question);
        Map<String, Long> expected = solutions.stream()
                .flatMap(path -> edgesOf(question, path).stream())
                .collect(Collectors.groupingBy(edge -> edge, Collectors.counting()));
        Usage usage = Usage.of(question, Progress.NONE);
        assertThat(usage.total()).isEqualTo(solutions.size());
        assertThat(usage.uses().keySet()).containsExactlyElementsOf(question.edges());
        usage.uses()
                .forEach((edge, uses) -> assertThat((Object) uses.longValueExact())
                        .as("%s in %s", edge(question, edge), question)
                        .isEqualTo(expected.getOrDefault(edge(question, edge), 0L)));
    }

    @Test
    void clearingTheMarksOfACutBringsItsSymmetryBack() {
        HasMarks marked = (HasMarks) Samples.question("cut --seen d5-d4");
        assertThat(marked).isEqualTo(Samples.question("cut --seen d4-d3"));
        assertThat(Samples.count(marked.unfiltered())).isEqualTo(1018);
        assertThat(Samples.count(marked.withoutMarks())).isEqualTo(509);
    }

    @Test
    void theCutsStackShowsTheArgumentsOfItsCode() {
        Question cut = Samples.question("cut");
        assertThat(cut.labels()
                        .frame(cut.root().followAsFarAsAllowed(cut.notation().parse("UURRU"))))
                .isEqualTo("extend(5, 0, 5)");
        Question odd = Samples.question("cut --size 4x5");
        assertThat(odd.labels().frame(Call.root(odd.root()))).isEqualTo("extend(2.5, 2, 0)");
        for (CodeLanguage language : CodeLanguage.values()) {
            assertThat(Samples.listing(cut, language).lines().get(0).text())
                    .containsPattern("extend\\((int )?x, (int )?y, (int )?depth\\)");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"lock --at refuse:1,2,3,2", "cycles --at refuse:1,2,3,2", "cut --at refuse:UUD"})
    void aRefusalBackAlongThePathDrawsNothingOnThatEdge(String line) {
        Scene scene = Samples.scene(line);
        Step step = ((Place.At) scene.place()).stepIn(scene.question().root()).orElseThrow();
        EdgeBoard drawing = (EdgeBoard) scene.setup().draw();
        Point middle = line.startsWith("cut")
                ? drawing.diagram().line(10, 17).at(0.5)
                : drawing.diagram().line(1, 2).at(0.5);
        assertThat(drawing.board(Moment.of(step, 1)).shapes())
                .filteredOn(shape -> shape instanceof Shape.Line drawn && drawn.role() == Role.REFUSED)
                .isNotEmpty()
                .allMatch(shape -> new Polyline(((Shape.Line) shape).points()).distanceTo(middle) > 15);
    }
}

package dfslab.problems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dfslab.RandomQuestions;
import dfslab.Samples;
import dfslab.engine.graph.Digraph;
import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Goal;
import dfslab.engine.graph.Graph;
import dfslab.engine.graph.NamedGraphs;
import dfslab.engine.graph.count.FrontierCounter;
import dfslab.engine.marks.HasMarks;
import dfslab.engine.marks.Marks;
import dfslab.engine.marks.Usage;
import dfslab.engine.question.Hopeless;
import dfslab.engine.question.NoIndex;
import dfslab.engine.question.Question;
import dfslab.engine.question.Tactics;
import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import dfslab.engine.search.Step;
import dfslab.engine.search.Walk;
import dfslab.engine.solve.ResultIndex;
import dfslab.engine.solve.Results;
import dfslab.engine.solve.Solver;
import dfslab.problems.cycles.CyclesQuestion;
import dfslab.problems.graph.Network;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ResultIndexTest {
    @Property(tries = 300, seed = "21")
    void theKthIsTheSearchsKthAndRankUndoesIt(@ForAll @LongRange(max = 1_000_000) long seed) {
        Assume.that(RandomQuestions.of(seed).hasSolutions());
        agreesWithTheSearch(RandomQuestions.of(seed), new Random(seed));
    }

    /** These are too large for a subset table, so they have diagrams. */
    @Property(tries = 40, seed = "22")
    void soItIsOnRenumberedGraphsWithMarksAndPrefixes(@ForAll @LongRange(max = 1_000_000) long seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        Graph plain = NamedGraphs.parse(
                RandomQuestions.pick(List.of("grid:4x7", "grid:5x6", "knight:3x10", "grid:6x6"), random));
        List<Integer> numbers =
                new ArrayList<>(IntStream.range(0, plain.size()).boxed().toList());
        Collections.shuffle(numbers, random);
        Graph graph = Graph.numbered(
                plain.size(),
                plain.edges().stream()
                        .map(edge -> Edge.of(numbers.get(edge.low()), numbers.get(edge.high())))
                        .toList());
        Supplier<List<Edge>> some = () -> Stream.generate(() -> RandomQuestions.pick(graph.edges(), random))
                .limit(random.nextInt(2))
                .toList();
        CyclesQuestion whole = new CyclesQuestion(
                Network.of(graph),
                Goal.CYCLE,
                random.nextInt(graph.size()),
                new Marks(some.get(), some.get()),
                Digraph.Order.VERTEX,
                random.nextBoolean(),
                Tactics.NONE);
        whole = random.nextBoolean()
                ? whole
                : whole.withGoal(Goal.of(random.nextBoolean() ? Goal.Kind.PATH : Goal.Kind.SIMPLE_PATH)
                        .endingAt(random.nextInt(graph.size())));
        Path prefix = Results.sample(whole, 1, random, Progress.NONE).stream()
                .findFirst()
                .orElse(Path.EMPTY)
                .first(random.nextInt(4));
        HasMarks question = (HasMarks) Solver.fullyPruned(whole.withPrefix(prefix));
        agreesWithTheSearch(question, random);
        Map<Edge, BigInteger> listed = Usage.byListing(question, Progress.NONE);
        Usage.of(question, Progress.NONE)
                .uses()
                .forEach((edge, uses) -> assertThat(uses).isEqualTo(listed.getOrDefault(edge, BigInteger.ZERO)));
    }

    private static void agreesWithTheSearch(Question question, Random random) {
        List<Path> solutions = Samples.solutions(question);
        ResultIndex index = new ResultIndex(question, Progress.NONE);
        for (int asked = 0; asked < 12 && !solutions.isEmpty(); asked++) {
            int at = random.nextInt(solutions.size());
            assertThat(index.get(BigInteger.valueOf(at + 1L), Progress.NONE))
                    .as("%s of %s", at, question)
                    .isEqualTo(solutions.get(at));
            Path other = RandomQuestions.pick(solutions, random);
            Path start = other.first(random.nextInt(other.length() + 1));
            assertThat(index.spanOf(start, Progress.NONE))
                    .as("%s of %s", start, question)
                    .isEqualTo(new ResultIndex.Span(
                            BigInteger.valueOf(solutions.stream()
                                    .takeWhile(path -> !path.startsWith(start))
                                    .count()),
                            BigInteger.valueOf(solutions.stream()
                                    .filter(path -> path.startsWith(start))
                                    .count())));
            if (asked == 0) {
                assertThat(Results.rank(question, solutions.get(at), Progress.NONE))
                        .isEqualTo(at + 1);
            }
        }
        assertThat(index.get(BigInteger.valueOf(solutions.size() + 1L), Progress.NONE))
                .isNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cut --size 10 --up-to reflection",
                "cut --size 7x8 --seen c3-d3 --unseen b2-b3",
                "cycles --graph complete:10 --start 3 --undirected",
                "cycles --graph knight:5x6",
                "lock --size 3x4",
                "lock --mistake no-skip-rule"
            })
    void whereverItTakesOverTheListIsTheSearchs(String scene) {
        Question question = Samples.question(scene);
        Iterator<Path> search = Stream.iterate(
                        Step.ready(Solver.fullyPruned(question).root()), Objects::nonNull, Walk::next)
                .filter(step -> step.kind() == Step.Kind.FOUND)
                .map(Step::path)
                .iterator();
        Results results = new Results(question, Progress.NONE);
        long number = 0;
        while (search.hasNext()) {
            Path path = search.next();
            // The gap is too wide to walk.
            if (++number < 100 || number > 110_000) {
                assertThat(results.get(BigInteger.valueOf(number))).isEqualTo(path);
            }
            if (number == 110_100) {
                return;
            }
        }
        assertThat(results.get(BigInteger.valueOf(number + 1))).isNull();
    }

    @Test
    void withoutTheMemoryForAnIndexTheSearchGoesOn() {
        Progress cramped = new Progress() {
            @Override
            public void report(double fraction) {}

            @Override
            public long memory() {
                return 100_000;
            }
        };
        Question question = Samples.question("cut --size 8");
        assertThatThrownBy(() -> new ResultIndex(question, cramped).get(BigInteger.ONE, cramped))
                .isInstanceOf(NoIndex.class);
        Results results = new Results(question, cramped);
        ResultIndex roomy = new ResultIndex(question, Progress.NONE);
        for (BigInteger number :
                Stream.of(150_000, 150_001, 150_007).map(BigInteger::valueOf).toList()) {
            assertThat(results.get(number)).isNotNull().isEqualTo(roomy.get(number, Progress.NONE));
        }
    }

    @Test
    void numbersMayPassALong() {
        String graph = " --graph grid:6x40 ";
        BigInteger count = new BigInteger(
                Samples.run("cycles count" + graph.stripTrailing()).out().strip());
        assertThat(count.bitLength()).isGreaterThan(Long.SIZE);
        String last = Samples.run("cycles list" + graph + "--from " + count).out();
        assertThat(last).hasLineCount(1);
        assertThat(Samples.run("cycles rank" + graph.stripTrailing(), last.strip())
                        .out())
                .isEqualTo(count + "\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "cut list --size 10 --from 300000000 --limit 1|URDRUURUULLDDLLURULLDLLDRDLDDDDDL",
                "cut list --size 10 --from 562070107|ULLLLL",
                "lock rank --size 4 5,1,8,2,9,14,15,6,3,16,11,4,12,13|1000000000000"
            })
    void farResultsAreWithinReach(String command, String expected) {
        assertThat(Samples.run(command).out()).isEqualTo(expected + "\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"lock rank 1,3,2,4", "lock rank 1,2,3", "cycles rank 2,1", "cut rank UU", "cut rank RRR"})
    void whatIsNoSolutionHasNoRank(String command) {
        Samples.Result result = Samples.run(command);
        assertThat(result.code()).isEqualTo(1);
        assertThat(result.err()).contains("is no solution");
    }

    @Test
    void aSeededSampleIsUniformAndRepeats() {
        String sample = Samples.run("cycles sample --limit 12000 --seed 5").out();
        assertThat(Samples.run("cycles sample --limit 12000 --seed 5").out()).isEqualTo(sample);
        Collection<Long> counts = sample.lines()
                .collect(Collectors.groupingBy(line -> line, Collectors.counting()))
                .values();
        assertThat(counts).hasSize(60);
        // With 59 degrees of freedom, a uniform sample passes 98.3 once in a thousand.
        assertThat(counts.stream()
                        .mapToDouble(count -> Math.pow(count - 200.0, 2) / 200)
                        .sum())
                .isLessThan(98.3);
    }

    @Test
    void aDenseGraphIsListedWithoutADiagram() {
        // The last route of a complete graph takes the vertices in falling order.
        assertThat(Samples.run("cycles list --graph complete:16 --from 1307674368000")
                        .out())
                .isEqualTo("1 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1\n");
    }

    @Test
    void theQueensGraphIsCountedOverSubsets() {
        List<Edge> edges = new ArrayList<>();
        for (int one = 0; one < 25; one++) {
            for (int other = one + 1; other < 25; other++) {
                int rows = Math.abs(one / 5 - other / 5);
                int columns = Math.abs(one % 5 - other % 5);
                if (rows == 0 || columns == 0 || rows == columns) {
                    edges.add(new Edge(one, other));
                }
            }
        }

        assertThat(FrontierCounter.hamiltonianCycles(Graph.numbered(25, edges), Set.of(), Progress.NONE))
                .isEqualTo(39_741_746_126_749_664L);
    }

    @ParameterizedTest
    @CsvSource({"knight:8x8, memory", "complete:30, years", "grid:30x30, years"})
    void aCountThatCannotFinishSaysSoAndHowToInsist(String graph, String word) {
        Samples.Result result = Samples.run("cycles count --graph " + graph);
        assertThat(result.code()).isEqualTo(1);
        assertThat(result.err()).contains(word, "--insist");
    }

    @Test
    void insistingGoesOnUntilTheMemoryIsReallyFull() {
        Question question = Samples.question("cycles --graph knight:8x8");
        Progress cramped = Progress.NONE.within(40_000_000);
        assertThatThrownBy(() -> Solver.count(question, cramped)).isInstanceOf(Hopeless.class);
        assertThatThrownBy(() -> Solver.count(question, cramped.insisting())).hasMessageContaining("does not fit");
    }

    @Test
    void aFarResultIsRenderedByItsNumberAndByItsPath(@TempDir java.nio.file.Path folder) {
        java.nio.file.Path file = folder.resolve("far.svg");
        for (String place : List.of("--solution 300000000", "--at found:URDRUURUULLDDLLURULLDLLDRDLDDDDDL")) {
            assertThat(Samples.run("cut render --size 10 " + place + " -o", file.toString())
                            .code())
                    .isZero();
            assertThat(file).content().contains("300,000,000");
        }
        assertThat(Samples.run("cut render --size 10 --solution 562070108 -o", file.toString())
                        .err())
                .contains("562,070,107 solutions");
    }
}

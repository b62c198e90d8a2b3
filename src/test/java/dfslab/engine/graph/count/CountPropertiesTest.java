package dfslab.engine.graph.count;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Graph;
import dfslab.engine.search.Progress;
import dfslab.io.system.ThreadWorkers;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Holds every way of counting against the plain DFS. */
class CountPropertiesTest {
    private static final Resources ONE_THREAD =
            new Resources(Resources.MAX_BYTES, ThreadWorkers.INSTANCE, 1, Integer.MAX_VALUE);
    private static final Resources ALWAYS_SHARED = new Resources(Resources.MAX_BYTES, ThreadWorkers.INSTANCE, 3, 1);

    @Property(tries = 600, seed = "1")
    void cyclesAgreeWithTheSearchUnderAnyNumbering(@ForAll @IntRange(max = 13) int size, @ForAll long seed) {
        Random random = new Random(seed);
        Graph graph = randomGraph(size, random);
        List<Edge> forced = someEdges(graph, random);
        int[] numbers = Samples.permutation(size, random);

        BigInteger counted = FrontierCounter.hamiltonianCycles(
                Samples.renumbered(graph, numbers), Set.copyOf(Samples.renumbered(forced, numbers)), Progress.NONE);

        assertThat(counted).isEqualTo(PlainSearch.hamiltonianCycles(graph, forced));
    }

    @Property(tries = 600, seed = "2")
    void everyCounterFindsTheSameCycles(@ForAll @IntRange(min = 3, max = 12) int size, @ForAll long seed) {
        Random random = new Random(seed);
        Graph graph = randomGraph(size, random);
        List<Edge> forced = someEdges(graph, random);
        CycleProblem problem = CycleProblem.hamiltonian(graph, Set.copyOf(forced));
        BigInteger expected = PlainSearch.hamiltonianCycles(graph, forced);

        if (problem.isPlainlyImpossible()) {
            assertThat(expected).isZero();
        } else {
            assertThat(new SubsetCounter(problem).count(Progress.NONE)).isEqualTo(expected);
            assertThat(inRandomOrder(problem, ONE_THREAD, random)).isEqualTo(expected);
            assertThat(inRandomOrder(problem, ALWAYS_SHARED, random)).isEqualTo(expected);
        }
    }

    @Property(tries = 600, seed = "3")
    void pathsAgreeWithTheSearchUnderAnyNumbering(@ForAll @IntRange(min = 1, max = 12) int size, @ForAll long seed) {
        Random random = new Random(seed);
        Graph graph = randomGraph(size, random);
        int[] exits = someExits(size, random);
        int[] numbers = Samples.permutation(size, random);
        int[] renumberedExits = new int[size];
        for (int vertex = 0; vertex < size; vertex++) {
            renumberedExits[numbers[vertex]] = exits[vertex];
        }

        BigInteger counted = FrontierCounter.paths(
                Samples.renumbered(graph, numbers), numbers[0], renumberedExits, Set.of(), Progress.NONE);

        assertThat(counted).isEqualTo(PlainSearch.paths(graph, 0, exits));
    }

    @Property(tries = 300, seed = "4")
    void pathsDoNotDependOnOrderOrThreads(@ForAll @IntRange(min = 2, max = 10) int size, @ForAll long seed) {
        Random random = new Random(seed);
        Graph graph = randomGraph(size, random);
        int[] exits = someExits(size, random);
        exits[0] = 0;

        assertThat(inRandomOrder(CycleProblem.paths(graph, 0, exits, Set.of()), ALWAYS_SHARED, random))
                .isEqualTo(PlainSearch.paths(graph, 0, exits));
    }

    @Property(tries = 30, seed = "5")
    void frontiersThatSpillIntoTheSecondWordAgreeWithTheSubsetCount(@ForAll long seed) {
        Random random = new Random(seed);
        Graph graph = Samples.of(17, (low, high) -> low == 0 || high - low == 1 || random.nextInt(12) == 0);
        CycleProblem problem = CycleProblem.hamiltonian(graph, Set.of());
        int[] hubFirst = IntStream.range(0, graph.size()).toArray();
        VertexOrder order = Objects.requireNonNull(VertexOrder.of(problem, hubFirst));

        assertThat(new LayerCounter(ALWAYS_SHARED, Progress.NONE).count(problem, order))
                .isEqualTo(new SubsetCounter(problem).count(Progress.NONE));
    }

    private static BigInteger inRandomOrder(CycleProblem problem, Resources resources, Random random) {
        VertexOrder order = VertexOrder.of(problem, Samples.permutation(problem.size(), random));
        return new LayerCounter(resources, Progress.NONE).count(problem, Objects.requireNonNull(order));
    }

    /** From scattered to as dense as the DFS can bear. */
    private static Graph randomGraph(int size, Random random) {
        double meanDegree = random.nextDouble(1.5, size <= 8 ? 9 : 5.5);
        return Samples.of(size, (low, high) -> random.nextDouble() * size < meanDegree);
    }

    private static List<Edge> someEdges(Graph graph, Random random) {
        int mean = random.nextInt(5);
        return graph.edges().stream()
                .filter(edge -> random.nextInt(graph.edges().size()) < mean)
                .toList();
    }

    private static int[] someExits(int size, Random random) {
        return random.ints(size, -4, 5).map(exits -> Math.max(0, exits)).toArray();
    }
}

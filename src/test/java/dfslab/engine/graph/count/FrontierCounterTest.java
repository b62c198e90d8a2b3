package dfslab.engine.graph.count;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Graph;
import dfslab.engine.search.Progress;
import dfslab.io.system.ThreadWorkers;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrontierCounterTest {
    @ParameterizedTest
    @CsvSource({"5, 0", "6, 1072", "8, 4638576", "10, 467260456608", "12, 1076226888605605706"})
    void countsTheCyclesOfShuffledGrids(int side, BigInteger expected) {
        assertThat(cycles(Samples.shuffled(Samples.grid(side, side), side))).isEqualTo(expected);
    }

    @Test
    void countsTheCyclesOfGraphsThatAreNotPlanar() {
        assertThat(cycles(Samples.hypercube(4))).isEqualTo(1344);
        assertThat(cycles(Samples.knight(6, 7))).isEqualTo(1_067_638);
        assertThat(cycles(Samples.complete(12))).isEqualTo(19_958_400);
    }

    @ParameterizedTest
    @CsvSource({"4, 11", "6, 509", "8, 184525", "10, 562070107"})
    void countsTheCutsOfSquareBoards(int side, BigInteger expected) {
        Samples.FoldedBoard board = new Samples.FoldedBoard(side);

        assertThat(FrontierCounter.paths(board.graph, board.aboveCentre, board.exits, Set.of(), Progress.NONE))
                .isEqualTo(expected);
    }

    @Test
    void countsOfCyclesOutgrowManyLimbs() {
        // A grid of 3 by 2k has 2^(k - 1) cycles.
        assertThat(cycles(Samples.shuffled(Samples.grid(3, 600), 1))).isEqualTo(BigInteger.TWO.pow(299));
    }

    @Test
    void countsOfPathsCarryBetweenLimbs() {
        // Every fourth vertex is a joint, and each of the three between two joints leads from one to the other.
        int links = 200;
        Graph chain = Samples.of(4 * links + 1, (low, high) -> high - low < 4 && (low % 4 == 0 || high % 4 == 0));
        int[] exits = new int[chain.size()];
        exits[chain.size() - 1] = 4;

        assertThat(FrontierCounter.paths(chain, 0, exits, Set.of(), Progress.NONE))
                .isEqualTo(BigInteger.valueOf(3).pow(links).shiftLeft(2));
    }

    @Test
    void aForcedLoopCountsOnlyIfItIsTheWholeCycle() {
        Set<Edge> triangle = Set.of(new Edge(0, 1), new Edge(1, 2), new Edge(0, 2));

        assertThat(FrontierCounter.hamiltonianCycles(Samples.complete(3), triangle, Progress.NONE))
                .isOne();
        assertThat(FrontierCounter.hamiltonianCycles(Samples.complete(40), triangle, Progress.NONE))
                .isZero();
    }

    @Test
    void threeForcedEdgesAtAVertexGiveZeroHoweverWideTheGraph() {
        Set<Edge> claw = Set.of(new Edge(0, 1), new Edge(0, 2), new Edge(0, 3));

        assertThat(FrontierCounter.hamiltonianCycles(Samples.complete(40), claw, Progress.NONE))
                .isZero();
    }

    @Test
    void aForcedEdgeMustBeInTheGraph() {
        assertThatThrownBy(() ->
                        FrontierCounter.hamiltonianCycles(Samples.grid(2, 2), Set.of(new Edge(0, 3)), Progress.NONE))
                .isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void pathsIgnoreAWidePartThatTheyCannotReach() {
        Graph graph = Samples.of(42, (low, high) -> low >= 2 || high == 1);
        int[] exits = IntStream.generate(() -> 1).limit(graph.size()).toArray();

        assertThat(FrontierCounter.paths(graph, 0, exits, Set.of(), Progress.NONE))
                .isEqualTo(2);
        assertThatThrownBy(() -> FrontierCounter.paths(graph, 2, exits, Set.of(), Progress.NONE))
                .isInstanceOf(FrontierTooWide.class);
    }

    @Test
    void refusesWideGraphs() {
        assertThatThrownBy(() -> cycles(Samples.complete(40))).isInstanceOf(FrontierTooWide.class);
        assertThatThrownBy(() -> cycles(Samples.hypercube(7))).isInstanceOf(FrontierTooWide.class);
    }

    @Test
    void aShuffledGridIsOrderedAsWellAsRowByRow() {
        Graph grid = Samples.grid(14, 14);
        int[] rowByRow = IntStream.range(0, grid.size()).toArray();
        VertexOrder plain = VertexOrder.of(CycleProblem.hamiltonian(grid, Set.of()), rowByRow);

        VertexOrder found = OrderSearch.best(
                CycleProblem.hamiltonian(Samples.shuffled(grid, 1), Set.of()), Double.POSITIVE_INFINITY, Progress.NONE);

        assertThat(Objects.requireNonNull(found).work())
                .isLessThan(1.01 * Objects.requireNonNull(plain).work());
    }

    @ParameterizedTest
    @CsvSource({"1", "2147483647"})
    void stopsAtTheMemoryBudget(int largeLayer) {
        CycleProblem problem = CycleProblem.hamiltonian(Samples.hypercube(5), Set.of());

        assertThatThrownBy(() -> FrontierCounter.count(
                        problem, new Resources(1 << 20, ThreadWorkers.INSTANCE, 2, largeLayer), Progress.NONE))
                .isInstanceOf(CountTooLarge.class);
    }

    @Test
    void progressRisesAndStaysOnTheCallingThread() {
        Thread caller = Thread.currentThread();
        List<Double> fractions = new ArrayList<>();

        BigInteger count = onTwoThreads(Samples.grid(10, 10), fraction -> {
            assertThat(Thread.currentThread()).isSameAs(caller);
            fractions.add(fraction);
        });

        assertThat(count).isEqualTo(467_260_456_608L);
        assertThat(fractions).isSorted().startsWith(Progress.UNKNOWN).contains(0.0);
        assertThat(fractions.get(fractions.size() - 1)).isBetween(0.99, 1.0);
    }

    @Test
    void canBeCancelledWhileChoosingTheOrder() {
        Progress cancelAtOnce = fraction -> {
            throw new CancellationException();
        };

        assertThatThrownBy(() -> onTwoThreads(Samples.hypercube(7), cancelAtOnce))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void cancellingStopsTheWorkers() throws InterruptedException {
        List<Thread> workers = new ArrayList<>();
        Progress cancelUnderWay = fraction -> {
            if (fraction > 0.01) {
                Thread.getAllStackTraces().keySet().stream()
                        .filter(thread -> thread.getName().equals(ThreadWorkers.THREAD_NAME))
                        .forEach(workers::add);
                throw new CancellationException();
            }
        };

        assertThatThrownBy(() -> onTwoThreads(Samples.hypercube(5), cancelUnderWay))
                .isInstanceOf(CancellationException.class);

        assertThat(workers).isNotEmpty().allMatch(Thread::isDaemon);
        for (Thread worker : workers) {
            worker.join(60_000);
        }
        assertThat(workers).noneMatch(Thread::isAlive);
    }

    private static BigInteger cycles(Graph graph) {
        return FrontierCounter.hamiltonianCycles(graph, Set.of(), Progress.NONE);
    }

    private static BigInteger onTwoThreads(Graph graph, Progress progress) {
        return FrontierCounter.count(
                CycleProblem.hamiltonian(graph, Set.of()),
                new Resources(Resources.MAX_BYTES, ThreadWorkers.INSTANCE, 2, 1),
                progress);
    }
}

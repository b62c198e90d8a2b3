package dfslab.engine.graph.count;

import dfslab.engine.search.Progress;
import java.math.BigInteger;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The frontier count: turns each layer into the next, and adds up the cycles that close. Two layers are in memory. */
final class LayerCounter {
    /** A state is in two layers and an index. */
    private static final int BYTES_PER_STATE = 64;

    /** The largest estimate of a layer is at least about this many times its true size. */
    private static final int LEAST_OVERESTIMATE = 20;

    private static final int FEWEST_STATES_JUDGED = 100_000;
    private static final int LONG_LAYER = 200_000;

    private final Resources resources;
    private final Progress progress;
    private final Memory memory;

    LayerCounter(Resources resources, Progress progress) {
        this.resources = resources;
        this.progress = progress;
        memory = new Memory(resources.bytes());
    }

    BigInteger count(CycleProblem problem, VertexOrder order) {
        StateIndex[] indexes = new StateIndex[resources.threads()];
        for (int i = 0; i < indexes.length; i++) {
            indexes[i] = new StateIndex(memory);
        }
        Frontier frontier = new Frontier(problem);
        StateList[] layer = {StateList.initial(memory)};
        BigInteger cycles = BigInteger.ZERO;
        double workDone = 0;
        int[] sizes = new int[problem.size()];
        for (int position = 0; position < problem.size() && StateList.size(layer) > 0; position++) {
            progress.report(workDone / order.work());
            Elimination step = frontier.eliminate(order.vertex(position));
            int limbs = StateList.limbsAfter(layer, step.maxChoices());
            double before = workDone / order.work();
            double share = order.layer(position) / order.work();
            List<Shard> shards = StateList.size(layer) >= resources.largeLayer()
                    ? runOnWorkers(
                            step, layer, limbs, indexes, progress.showing(done -> Math.min(1, before + share * done)))
                    : List.of(new Shard(step, new StateList(memory, limbs), indexes[0])
                            .run(layer, 0, 1, new AtomicLong()));
            for (StateList list : layer) {
                list.release();
            }
            layer = new StateList[shards.size()];
            for (int i = 0; i < layer.length; i++) {
                cycles = cycles.add(shards.get(i).cycles());
                layer[i] = shards.get(i).successors();
            }
            sizes[position] = StateList.size(layer);
            if (!progress.insists() && willOverflow(sizes, position, order)) {
                throw new CountTooLarge(true);
            }
            workDone += order.layer(position);
        }
        return cycles;
    }

    /**
     * Whether the layers are heading far past the memory. The order's estimate runs high, most of all on a grid, so it is
     * only believed once the layers are large and still double every second vertex, which a grid's do not.
     */
    private boolean willOverflow(int[] sizes, int position, VertexOrder order) {
        long capacity = resources.bytes() / BYTES_PER_STATE;
        return position >= 2
                && sizes[position] > Math.max(FEWEST_STATES_JUDGED, capacity / 16)
                && sizes[position] > 2L * sizes[position - 2]
                && order.largestLayerFrom(position) > LEAST_OVERESTIMATE * (double) capacity;
    }

    /**
     * The calling thread takes a share of a brief layer; if it slept, the system would wake two workers on its one core. With
     * a long layer it only watches, so that it reports on time even while a table is being enlarged.
     */
    private List<Shard> runOnWorkers(
            Elimination step, StateList[] layer, int limbs, StateIndex[] indexes, Progress ofLayer) {
        AtomicLong seen = new AtomicLong();
        List<Supplier<Shard>> shares = IntStream.range(0, indexes.length)
                .<Supplier<Shard>>mapToObj(
                        number -> () -> new Shard(step, new StateList(memory, limbs), indexes[number])
                                .run(layer, number, indexes.length, seen))
                .toList();
        return resources
                .workers()
                .runAll(
                        shares,
                        StateList.size(layer) < LONG_LAYER,
                        () -> ofLayer.report((double) seen.get() / indexes.length / StateList.size(layer)));
    }
}

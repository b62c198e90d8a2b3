package dfslab.graph.count;

import dfslab.search.Progress;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** The frontier count: turns each layer into the next, and adds up the cycles that close. Two layers are in memory. */
final class LayerCounter {
    private final Resources resources;
    private final Progress progress;
    private final Memory memory;
    private @Nullable Workers workers;

    LayerCounter(Resources resources, Progress progress) {
        this.resources = resources;
        this.progress = progress;
        memory = new Memory(resources.bytes());
    }

    BigInteger count(CycleProblem problem, VertexOrder order) {
        try {
            return eliminateAll(problem, order);
        } finally {
            if (workers != null) {
                workers.stop();
            }
        }
    }

    private BigInteger eliminateAll(CycleProblem problem, VertexOrder order) {
        StateIndex[] indexes = new StateIndex[resources.threads()];
        for (int i = 0; i < indexes.length; i++) {
            indexes[i] = new StateIndex(memory);
        }
        Frontier frontier = new Frontier(problem);
        StateList[] layer = {StateList.initial(memory)};
        BigInteger cycles = BigInteger.ZERO;
        double workDone = 0;
        for (int position = 0; position < problem.size() && StateList.size(layer) > 0; position++) {
            progress.report(workDone / order.work());
            Elimination step = frontier.eliminate(order.vertex(position));
            int limbs = StateList.limbsAfter(layer, step.maxChoices());
            boolean large = StateList.size(layer) >= resources.largeLayer();
            StateList[] next = new StateList[large ? resources.threads() : 1];
            Shard[] shards = new Shard[next.length];
            for (int i = 0; i < next.length; i++) {
                next[i] = new StateList(memory, limbs);
                shards[i] = new Shard(step, layer, next[i], indexes[i], i, next.length);
            }
            if (large) {
                runOnWorkers(
                        shards, StateList.size(layer), workDone / order.work(), order.layer(position) / order.work());
            } else {
                shards[0].run();
            }
            for (Shard shard : shards) {
                cycles = cycles.add(shard.cycles());
            }
            for (StateList list : layer) {
                list.release();
            }
            layer = next;
            workDone += order.layer(position);
        }
        return cycles;
    }

    /** The calling thread only watches, so that it reports on time even while a table is being enlarged. */
    private void runOnWorkers(Shard[] shards, int states, double fractionBefore, double fractionOfLayer) {
        if (workers == null) {
            workers = new Workers(resources.threads());
        }
        List<Future<?>> running = new ArrayList<>();
        for (Shard shard : shards) {
            running.add(workers.start(shard));
        }
        for (Future<?> task : running) {
            while (!Workers.finishesSoon(task)) {
                int seen = states;
                for (Shard shard : shards) {
                    seen = Math.min(seen, shard.statesSeen());
                }
                progress.report(Math.min(1, fractionBefore + fractionOfLayer * seen / states));
            }
        }
    }
}

package dfslab.engine.graph.count;

import dfslab.engine.search.Progress;
import java.util.ArrayList;
import java.util.List;

/** Runs the frontier count's eliminations, and keeps the arcs between their layers in place of the counts. */
final class DiagramBuilder extends Branching {
    private static final int STATES_PER_REPORT = 1 << 14;
    /** A descent keeps trimmed copies, each at most half of the one before. */
    private static final int COPIES = 2;

    private final Arcs arcs = new Arcs();
    private final StateList successors;
    private final StateIndex index;

    private DiagramBuilder(Elimination step, StateList successors, StateIndex index) {
        super(step);
        this.successors = successors;
        this.index = index;
    }

    /** @throws CountTooLarge if the layers do not fit */
    static List<Arcs> layers(CycleProblem problem, VertexOrder order, Memory memory, Progress progress) {
        List<Arcs> layers = new ArrayList<>();
        Frontier frontier = new Frontier(problem);
        StateIndex index = new StateIndex(memory);
        StateList layer = StateList.initial(memory);
        double workDone = 0;
        for (int position = 0; position < problem.size(); position++) {
            double fraction = Math.min(1, workDone / order.work());
            DiagramBuilder builder =
                    new DiagramBuilder(frontier.eliminate(order.vertex(position)), new StateList(memory, 0), index);
            builder.branchAll(layer, progress.showing(unknown -> fraction));
            memory.reserve(COPIES * builder.arcs.bytes());
            layers.add(builder.arcs.finished());
            layer.release();
            layer = builder.successors;
            workDone += order.layer(position);
        }
        return layers;
    }

    private void branchAll(StateList layer, Progress progress) {
        index.clear(layer.size());
        State state = new State();
        for (int address = 0; address < layer.end(); address = layer.next(address)) {
            if (arcs.states() % STATES_PER_REPORT == 0) {
                progress.report(Progress.UNKNOWN);
            }
            state.load(layer.low(address), layer.high(address));
            branch(state);
            arcs.endState();
        }
    }

    @Override
    void keep(State state, int ways, int taken) {
        long hash = Hashing.mix(state.low(), state.high());
        add(successors.numberAt(index.findOrAppend(successors, state.low(), state.high(), hash)), ways, taken);
    }

    @Override
    void close(int ways, int taken) {
        add(Arcs.CLOSED, ways, taken);
    }

    private void add(int target, int ways, int taken) {
        for (int way = 0; way < ways; way++) {
            arcs.add(target, taken);
        }
    }
}

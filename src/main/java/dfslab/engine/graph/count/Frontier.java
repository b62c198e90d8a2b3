package dfslab.engine.graph.count;

import dfslab.engine.graph.count.Elimination.Link;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Follows the frontier as vertices are eliminated: who holds which slot, and which edges are still undecided. */
final class Frontier {
    private final CycleProblem problem;
    private final boolean[] eliminated;
    private final int[] slots;
    private final int[] edgesLeft;
    private final int[] forcedLeft;
    private int usedSlots;
    private int forcedEndsLeft;
    private int unreached;

    Frontier(CycleProblem problem) {
        this.problem = problem;
        unreached = problem.size();
        eliminated = new boolean[problem.size()];
        slots = new int[problem.size()];
        Arrays.fill(slots, Elimination.NO_SLOT);
        edgesLeft = new int[problem.size()];
        forcedLeft = new int[problem.size()];
        for (int vertex = 0; vertex < problem.size(); vertex++) {
            edgesLeft[vertex] = problem.neighbours(vertex).length;
            forcedLeft[vertex] = problem.forced(vertex).length;
            forcedEndsLeft += forcedLeft[vertex];
        }
    }

    Elimination eliminate(int vertex) {
        eliminated[vertex] = true;
        if (slots[vertex] == Elimination.NO_SLOT) {
            unreached--;
        } else {
            usedSlots &= ~(1 << slots[vertex]);
        }
        int bystanders = usedSlots;
        List<Link> links = new ArrayList<>();
        for (int neighbour : problem.neighbours(vertex)) {
            if (!eliminated[neighbour]) {
                links.add(decide(vertex, neighbour));
                bystanders &= ~(1 << slots[neighbour]);
            }
        }
        boolean optional = !problem.isSpanning();
        boolean mayClose = forcedEndsLeft == 0 && (optional || unreached == 0);
        return new Elimination(
                slots[vertex], optional, links, mayClose, fullIn(optional ? 0 : usedSlots), fullIn(bystanders));
    }

    private Link decide(int vertex, int neighbour) {
        if (slots[neighbour] == Elimination.NO_SLOT) {
            slots[neighbour] = Integer.numberOfTrailingZeros(~usedSlots);
            usedSlots |= 1 << slots[neighbour];
            unreached--;
        }
        edgesLeft[neighbour]--;
        boolean forced = problem.isForced(vertex, neighbour);
        if (forced) {
            forcedLeft[neighbour]--;
            forcedEndsLeft -= 2;
        }
        int viableDegrees = 0;
        for (int degree = 0; degree <= 2; degree++) {
            if (problem.canFinish(degree, edgesLeft[neighbour], forcedLeft[neighbour])) {
                viableDegrees |= 1 << degree;
            }
        }
        return new Link(
                slots[neighbour], problem.ways(vertex, neighbour), viableDegrees >> 1, forced ? 0 : viableDegrees);
    }

    private static State fullIn(int slotSet) {
        State state = new State();
        for (int rest = slotSet; rest != 0; rest &= rest - 1) {
            state.fill(Integer.numberOfTrailingZeros(rest));
        }
        return state;
    }
}

package dfslab.engine.graph.count;

import java.util.Arrays;

/**
 * One layer of a {@link CycleDiagram}: for each state before an elimination, the ways to go on. Arcs are numbered state by
 * state, and the states of the next layer are their targets. It is filled once, and then only read.
 */
final class Arcs {
    /** The target of an arc that closes the cycle. */
    static final int CLOSED = -1;

    private static final int FIRST_CAPACITY = 4;

    /** Where the arcs of each state begin, and after the last state where they end. */
    private int[] firsts = new int[FIRST_CAPACITY];

    private int[] targets = new int[FIRST_CAPACITY];
    private int[] taken = new int[FIRST_CAPACITY];
    private int states;
    private int size;

    /** Adds an arc to the state that is being written. Bit i of {@code links} is set if it takes link i. */
    void add(int target, int links) {
        if (size == targets.length) {
            targets = Arrays.copyOf(targets, 2 * size);
            taken = Arrays.copyOf(taken, 2 * size);
        }
        targets[size] = target;
        taken[size++] = links;
    }

    void endState() {
        if (++states == firsts.length) {
            firsts = Arrays.copyOf(firsts, 2 * states);
        }
        firsts[states] = size;
    }

    /** Gives up the spare room. */
    Arcs finished() {
        firsts = Arrays.copyOf(firsts, states + 1);
        targets = Arrays.copyOf(targets, size);
        taken = Arrays.copyOf(taken, size);
        return this;
    }

    long bytes() {
        return Integer.BYTES * (states + 2L * size);
    }

    int states() {
        return states;
    }

    int first(int state) {
        return firsts[state];
    }

    int target(int arc) {
        return targets[arc];
    }

    int links(int arc) {
        return taken[arc];
    }
}

package dfslab.ui.model;

import java.util.ArrayDeque;
import java.util.Deque;

/** A value with undo and redo. */
final class History<T> {
    private static final int MOST_KEPT = 200;

    private final Deque<T> past = new ArrayDeque<>();
    private final Deque<T> future = new ArrayDeque<>();
    private T present;

    History(T first) {
        present = first;
    }

    T present() {
        return present;
    }

    void push(T next) {
        if (next.equals(present)) {
            return;
        }
        past.push(present);
        if (past.size() > MOST_KEPT) {
            past.removeLast();
        }
        future.clear();
        present = next;
    }

    boolean canUndo() {
        return !past.isEmpty();
    }

    boolean canRedo() {
        return !future.isEmpty();
    }

    void undo() {
        shift(past, future);
    }

    void redo() {
        shift(future, past);
    }

    private void shift(Deque<T> from, Deque<T> to) {
        if (!from.isEmpty()) {
            to.push(present);
            present = from.pop();
        }
    }
}

package dfslab.teach.mode;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;

/** A value with undo and redo. */
final class History<T> {
    private static final int MOST_KEPT = 200;

    private final Deque<T> past = new ArrayDeque<>();
    private final Deque<T> future = new ArrayDeque<>();
    private T present;

    private final BiPredicate<T, T> looksSame;

    /** @param looksSame tells a change that is not worth a step of undo */
    History(T first, BiPredicate<T, T> looksSame) {
        present = first;
        this.looksSame = looksSame;
    }

    T present() {
        return present;
    }

    void push(T next) {
        if (looksSame.test(next, present)) {
            present = next;
            return;
        }
        past.push(present);
        if (past.size() > MOST_KEPT) {
            past.removeLast();
        }
        future.clear();
        present = next;
    }

    /** Returns a callback that restores the present history. A redo then brings back the value that the callback has replaced. */
    Runnable checkpoint() {
        List<T> earlier = List.copyOf(past);
        T then = present;
        return () -> {
            past.clear();
            past.addAll(earlier);
            future.clear();
            if (!looksSame.test(present, then)) {
                future.push(present);
            }
            present = then;
        };
    }

    Optional<T> previous() {
        return Optional.ofNullable(past.peek());
    }

    Optional<T> next() {
        return Optional.ofNullable(future.peek());
    }

    void undo() {
        future.push(present);
        present = past.pop();
    }

    void redo() {
        past.push(present);
        present = future.pop();
    }
}

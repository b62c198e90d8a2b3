package dfslab.engine.search;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable sequence of moves. */
public final class Path {
    public static final Path EMPTY = new Path(new int[0]);

    private final int[] moves;

    Path(int[] moves) {
        this.moves = moves;
    }

    public static Path of(int... moves) {
        return new Path(moves.clone());
    }

    public static Path of(List<Integer> moves) {
        return new Path(moves.stream().mapToInt(Integer::intValue).toArray());
    }

    public int length() {
        return moves.length;
    }

    public boolean isEmpty() {
        return moves.length == 0;
    }

    public int get(int index) {
        return moves[index];
    }

    public int last() {
        return moves[moves.length - 1];
    }

    public Path plus(int move) {
        int[] longer = Arrays.copyOf(moves, moves.length + 1);
        longer[moves.length] = move;
        return new Path(longer);
    }

    /** The first moves, or all of them if there are fewer. */
    public Path first(int count) {
        return count >= moves.length ? this : new Path(Arrays.copyOf(moves, count));
    }

    public Path withoutLast() {
        return first(moves.length - 1);
    }

    public boolean contains(int move) {
        return stream().anyMatch(taken -> taken == move);
    }

    public boolean startsWith(Path prefix) {
        return first(prefix.length()).equals(prefix);
    }

    /** Whether, as a prefix, this path lets the move be taken at the given index. */
    public boolean allows(int index, int move) {
        return index >= moves.length || moves[index] == move;
    }

    public IntStream stream() {
        return Arrays.stream(moves);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Path path && Arrays.equals(moves, path.moves);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(moves);
    }

    @Override
    public String toString() {
        return Arrays.toString(moves);
    }

    /** How many first moves this path has in common with another. */
    public int sharedWith(Path other) {
        int shared = 0;
        while (shared < Math.min(length(), other.length()) && get(shared) == other.get(shared)) {
            shared++;
        }
        return shared;
    }
}

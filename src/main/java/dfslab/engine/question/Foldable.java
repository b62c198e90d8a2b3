package dfslab.engine.question;

import java.util.Optional;
import java.util.function.DoubleFunction;

/** A drawing of a kind that may fold into a solid. */
public interface Foldable extends Drawing {
    /** The drawings from the flat board, at 0, to its solid, at 1; empty if this board has no solid. */
    Optional<DoubleFunction<Drawing>> folding();

    boolean isFolded();

    /** The drawings that lead here from an earlier one, if that was the same board folded the other way. */
    Optional<DoubleFunction<Drawing>> changeFrom(Drawing earlier);

    static Optional<DoubleFunction<Drawing>> foldingOf(Drawing drawing) {
        return drawing instanceof Foldable foldable ? foldable.folding() : Optional.empty();
    }

    static boolean showsSolid(Drawing drawing) {
        return drawing instanceof Foldable foldable && foldable.isFolded();
    }
}

package dfslab.engine.question;

import dfslab.engine.picture.Point;
import dfslab.engine.picture.Polyline;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Sketch;
import dfslab.engine.search.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/** A drawing on which the user can make moves. */
public interface Board extends Drawing {
    /** Where the user points to make each move from a path, legal or not. */
    Map<Integer, Point> targets(Path path);

    /** How near to a target a click has to be. */
    double reach();

    /** How far below a target its hint goes, to keep clear of a label; 0 where a target is a bare point. */
    default double hintOffset(Point target) {
        return 0;
    }

    /** Marks a target as one that can be taken. */
    default void ringAround(Sketch sketch, Point target, Role role) {
        sketch.ring(target, Math.min(34, reach() * 1.1), role, 2);
    }

    /** The line of a move from a path, clear of any dots at its ends; empty if the move has no line. */
    default Optional<Polyline> lineOf(Path path, int move) {
        return Optional.empty();
    }

    /** Moves that are made on the way to a move, as a phone fills in a middle dot. */
    default Path movesOnTheWay(Path path, int move) {
        return Path.EMPTY;
    }

    /** The move that an arrow key means, on a board whose moves are directions. */
    default OptionalInt moveToward(Point direction) {
        return OptionalInt.empty();
    }

    /** Whether a move's target is the very place at which a path ends. */
    default boolean isWhereItEnds(Path path, int move) {
        return !path.isEmpty()
                && move == path.last()
                && Objects.equals(
                        targets(path).get(move), targets(path.withoutLast()).get(move));
    }

    default OptionalInt moveAt(Path path, Point point) {
        return targets(path).entrySet().stream()
                .filter(target -> target.getValue().distanceTo(point) <= reach())
                .min(Comparator.comparingDouble(target -> target.getValue().distanceTo(point)))
                .map(target -> OptionalInt.of(target.getKey()))
                .orElse(OptionalInt.empty());
    }

    /** The board for the paths of {@link Question#byHand}, where those mean something else. */
    default Board byHand() {
        return this;
    }
}

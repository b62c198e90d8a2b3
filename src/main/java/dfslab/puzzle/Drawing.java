package dfslab.puzzle;

import dfslab.picture.Picture;
import dfslab.picture.Point;
import dfslab.picture.Polyline;
import dfslab.search.Path;
import dfslab.search.Step;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.DoubleFunction;

/** A puzzle's pictures. */
public interface Drawing {
    /** The side of a board's picture, and of a thumbnail's. */
    double SIDE = 480;

    Picture board(Moment moment);

    /** A solution that is being drawn; at fraction 1 it is whole. */
    default Picture solution(Path path, double fraction) {
        return board(Moment.drawing(path, fraction));
    }

    /** A solution shown for itself, and not as the step that finds it. */
    default Picture result(Step found) {
        return board(Moment.of(found, 1));
    }

    /** How many times as long as usual a solution takes to draw. */
    default double pace() {
        return 1;
    }

    /** A path beside those that count as the same, which turn out of it as the fraction grows; empty if there are none. */
    default Optional<Picture> images(Path path, double fraction) {
        return Optional.empty();
    }

    /** The drawings on the way here from an earlier one, where the change is worth showing. */
    default Optional<DoubleFunction<Drawing>> changeFrom(Drawing earlier) {
        return Optional.empty();
    }

    /** The drawings from the flat board, at 0, to the solid that it folds into, if it does. */
    default Optional<DoubleFunction<Drawing>> folding() {
        return Optional.empty();
    }

    /** A solution, bold enough to be read at 40 pixels. */
    Picture thumbnail(Path path);

    /** The visited marks, in a strip of the given size. */
    Picture visited(BitSet visited, double width, double height);

    /** Where on the board the user points to make each move from a path, legal or not. */
    Map<Integer, Point> targets(Path path);

    /** The line of a move from a path, clear of any dots at its ends; empty for a first move that has none. */
    default Optional<Polyline> lineOf(Path path, int move) {
        return Optional.empty();
    }

    /** How near to a target a click has to be. */
    double reach();

    /** How far below a target its hint goes, to keep clear of a label; 0 where a target is a bare point. */
    default double hintOffset(Point target) {
        return 0;
    }

    /** Moves that are made on the way to a move, as a phone fills in a middle dot. */
    default Path movesOnTheWay(Path path, int move) {
        return Path.EMPTY;
    }

    /** The move that an arrow key means, on a board whose moves are directions. */
    default OptionalInt moveToward(Point direction) {
        return OptionalInt.empty();
    }

    /** Whether a solution's thumbnail says more than its text, so that results are best shown as a gallery. */
    default boolean prefersGallery() {
        return false;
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
}

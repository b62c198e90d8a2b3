package dfslab.teach.mode;

import dfslab.engine.picture.Picture;
import dfslab.engine.question.Drawing;
import dfslab.engine.search.Path;
import java.util.Optional;

/**
 * The way from one solution to another: back to the moves that they share, and on from there.
 *
 * @param shared how many first moves stay on the board
 * @param undone how many are taken back. Completing a solution counts as one more move.
 */
record Transition(Path from, Path to, int shared, int undone) {
    /** A solution that has none before it, or only itself, is drawn from its first move. */
    static Transition between(Optional<Path> before, Path to) {
        return before.filter(from -> !from.equals(to))
                .map(from -> {
                    int shared = from.sharedWith(to);
                    return new Transition(from, to, shared, shared == from.length() ? 0 : from.length() + 1 - shared);
                })
                .orElse(new Transition(to, to, 0, 0));
    }

    int moves() {
        return undone + to.length() + 1 - shared;
    }

    Picture picture(Drawing drawing, double fraction) {
        double made = fraction * moves() - undone;
        Path path = made < 0 ? from : to;
        return drawing.solution(path, (shared + Math.abs(made)) / (path.length() + 1));
    }
}

package dfslab.puzzle;

import dfslab.search.Path;
import dfslab.search.Position;
import dfslab.search.Progress;
import dfslab.search.SearchRoot;
import dfslab.search.Solutions;
import dfslab.search.Step;
import dfslab.search.Walk;
import java.util.Optional;

/**
 * Where a faulty search first parts from the right one.
 *
 * @param position the faulty search's first step that differs
 * @param rightStep what the right search does in its place
 * @param witness the first solution that only one of the two finds
 */
public record Divergence(Position position, Optional<Step> rightStep, Optional<Witness> witness) {
    /**
     * A solution that shows the bug.
     *
     * @param accepted true if the faulty search wrongly accepts it, false if it misses it
     */
    public record Witness(Path path, boolean accepted) {}

    /** Runs both searches side by side. Empty if the mistake changes nothing for this question. */
    public static Optional<Divergence> of(Question faulty, Progress progress) {
        SearchRoot wrongRoot = faulty.root();
        SearchRoot rightRoot = faulty.withoutMistake().root();
        Position wrong = Position.start(wrongRoot);
        Step right = Step.ready(rightRoot);
        while (right != null && right.matches(wrong.step())) {
            progress.report(Progress.UNKNOWN);
            right = Walk.next(right);
            Position next = wrong.next();
            if (next == null) {
                break;
            }
            wrong = next;
        }
        if (right == null && wrong.next() == null) {
            return Optional.empty();
        }
        return Optional.of(new Divergence(wrong, Optional.ofNullable(right), witness(wrongRoot, rightRoot, progress)));
    }

    private static Optional<Witness> witness(SearchRoot wrongRoot, SearchRoot rightRoot, Progress progress) {
        Solutions wrongOnes = new Solutions(wrongRoot, 0, progress);
        Solutions rightOnes = new Solutions(rightRoot, 0, progress);
        while (true) {
            Path wrong = wrongOnes.next();
            Path right = rightOnes.next();
            if (wrong != null && (right == null || wrong.compareTo(right) < 0)) {
                return Optional.of(new Witness(wrong, true));
            }
            if (right == null) {
                return Optional.empty();
            }
            if (!right.equals(wrong)) {
                return Optional.of(new Witness(right, false));
            }
        }
    }
}

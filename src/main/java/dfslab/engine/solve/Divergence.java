package dfslab.engine.solve;

import dfslab.engine.question.Question;
import dfslab.engine.search.Path;
import dfslab.engine.search.Position;
import dfslab.engine.search.Progress;
import dfslab.engine.search.SearchRoot;
import dfslab.engine.search.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Where a faulty search first moves otherwise than the right one. A refusal for another reason is no such place.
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
        List<Position> wrong = List.of(Position.start(wrongRoot));
        List<Position> right = List.of(Position.start(rightRoot));
        Position agreed;
        do {
            progress.report(Progress.UNKNOWN);
            agreed = last(wrong);
            wrong = untilNextMove(agreed);
            right = untilNextMove(last(right));
        } while (!wrong.isEmpty()
                && !right.isEmpty()
                && last(wrong).step().matches(last(right).step()));
        if (wrong.isEmpty() && right.isEmpty()) {
            return Optional.empty();
        }
        Optional<Position> wrongMove = wrong.stream().reduce((earlier, later) -> later);
        Optional<Position> rightMove = right.stream().reduce((earlier, later) -> later);
        // Where one search takes a move that the other has refused, that refusal is the thing to see.
        Optional<Position> wronglyRefused = refusalOf(rightMove, wrong);
        Optional<Position> instead = wronglyRefused.isPresent()
                ? rightMove
                : refusalOf(wrongMove, right).or(() -> rightMove);
        return Optional.of(new Divergence(
                wronglyRefused.or(() -> wrongMove).orElse(agreed),
                instead.map(Position::step),
                faulty.hasSolutions() ? witness(faulty, progress) : Optional.empty()));
    }

    /** The steps after a position, up to the first that is no refusal; none if there is no such step. */
    private static List<Position> untilNextMove(Position from) {
        List<Position> steps = new ArrayList<>();
        for (Position next = from.next(); next != null; next = next.next()) {
            steps.add(next);
            if (next.step().kind() != Step.Kind.REFUSE) {
                return steps;
            }
        }
        return List.of();
    }

    private static Position last(List<Position> steps) {
        return steps.get(steps.size() - 1);
    }

    private static Optional<Position> refusalOf(Optional<Position> move, List<Position> among) {
        return move.flatMap(taken -> among.stream()
                .filter(other -> other.step().kind() == Step.Kind.REFUSE
                        && other.step().path().equals(taken.step().path()))
                .findFirst());
    }

    private static Optional<Witness> witness(Question faulty, Progress progress) {
        SearchRoot wrongRoot = faulty.root();
        Results wrongOnes = new Results(faulty, progress);
        Results rightOnes = new Results(faulty.withoutMistake(), progress);
        while (true) {
            Path wrong = wrongOnes.next();
            Path right = rightOnes.next();
            if (wrong != null && (right == null || (!wrong.equals(right) && wrongRoot.meetsEarlier(wrong, right)))) {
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

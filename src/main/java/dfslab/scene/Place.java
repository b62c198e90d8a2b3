package dfslab.scene;

import dfslab.puzzle.Notation;
import dfslab.search.Call;
import dfslab.search.Census;
import dfslab.search.KnownTree;
import dfslab.search.Path;
import dfslab.search.Position;
import dfslab.search.Progress;
import dfslab.search.Puzzle;
import dfslab.search.Step;
import dfslab.search.Tally;
import dfslab.search.Walk;
import dfslab.text.BadInput;
import dfslab.text.Failure;
import dfslab.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** A step of a search, as a user or a scene names it. */
public sealed interface Place {
    static Place start() {
        return new AtStep(0);
    }

    /** The position, if it lies in the known part. */
    Optional<Position> findIn(KnownTree tree);

    List<String> options(Notation notation);

    record AtStep(long number) implements Place {
        @Override
        public Optional<Position> findIn(KnownTree tree) {
            return tree.step(number);
        }

        @Override
        public List<String> options(Notation notation) {
            return number == 0 ? List.of() : List.of("--step", Long.toString(number));
        }
    }

    record AtSolution(long number) implements Place {
        @Override
        public Optional<Position> findIn(KnownTree tree) {
            return tree.solution(number);
        }

        @Override
        public List<String> options(Notation notation) {
            return List.of("--solution", Long.toString(number));
        }
    }

    /** Unlike a number, this stays true when the steps before it change. */
    record At(Step.Kind kind, Path path) implements Place {
        @Override
        public Optional<Position> findIn(KnownTree tree) {
            return stepIn(tree.root().call().puzzle()).flatMap(tree::locate);
        }

        /** The step; or, if the search is cut off on the way to it, the refusal that does that. */
        public Optional<Step> stepIn(Puzzle puzzle) {
            return puzzle.step(kind, path).or(() -> {
                Call call = puzzle.followAsFarAsAllowed(path);
                return call.depth() < path.length() && path.startsWith(call.path())
                        ? Walk.tryMove(call, path.get(call.depth()))
                        : Optional.empty();
            });
        }

        @Override
        public List<String> options(Notation notation) {
            return List.of("--at", kind.word() + ":" + notation.argument(path));
        }
    }

    static Place of(Step step) {
        return step.kind() == Step.Kind.READY ? start() : new At(step.kind(), step.path());
    }

    /** Says that a place lies past the end of a search, or past the part that could be counted. */
    static Message beyond(Tally known, boolean whole) {
        return Message.of(whole ? "place.past-end" : "place.past-known", known.steps(), known.solutions());
    }

    /**
     * Takes a census until it reaches this place.
     *
     * @param lookAhead whether to go on a little, for a picture of what is still to come
     */
    default KnownTree survey(Puzzle puzzle, boolean lookAhead, Progress progress) {
        Census census = new Census(puzzle, Census.Limits.ofHeap());
        AtomicInteger reports = new AtomicInteger(lookAhead ? -10_000 : 0);
        // Finding a path costs more than a report is worth, so it is tried on only some of them.
        census.take(
                progress,
                known -> reports.incrementAndGet() > 0
                        && (!(this instanceof At) || reports.get() % 64 == 1)
                        && findIn(census.tree()).isPresent());
        return census.tree();
    }

    /** The position, or a message that says how far the search goes. */
    default Position require(KnownTree tree) {
        boolean whole = tree.root().whole();
        return findIn(tree)
                .orElseThrow(() ->
                        whole ? new BadInput(beyond(tree.known(), true)) : new Failure(beyond(tree.known(), false)));
    }
}

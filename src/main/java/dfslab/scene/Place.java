package dfslab.scene;

import dfslab.search.Call;
import dfslab.search.Census;
import dfslab.search.KnownTree;
import dfslab.search.Path;
import dfslab.search.Position;
import dfslab.search.Progress;
import dfslab.search.SearchRoot;
import dfslab.search.Step;
import dfslab.search.Walk;
import dfslab.work.Failures;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** A step of a search, as a user or a scene names it. */
public sealed interface Place {
    static Place start() {
        return new AtStep(0);
    }

    /** The position, if it lies in the known part. */
    Optional<Position> findIn(KnownTree tree);

    record AtStep(long number) implements Place {
        @Override
        public Optional<Position> findIn(KnownTree tree) {
            return tree.step(number);
        }
    }

    record AtSolution(long number) implements Place {
        @Override
        public Optional<Position> findIn(KnownTree tree) {
            return tree.solution(number);
        }
    }

    /** Unlike a number, this stays true when the steps before it change. */
    record At(Step.Kind kind, Path path) implements Place {
        @Override
        public Optional<Position> findIn(KnownTree tree) {
            return stepIn(tree.root().call().searchRoot()).flatMap(tree::locate);
        }

        /** The step; or, if the search is cut off on the way to it, the refusal that does that. */
        public Optional<Step> stepIn(SearchRoot root) {
            return root.step(kind, path).or(() -> {
                Call call = root.followAsFarAsAllowed(path);
                return call.depth() < path.length() && path.startsWith(call.path())
                        ? Walk.tryMove(call, path.get(call.depth()))
                        : Optional.empty();
            });
        }
    }

    static Place of(Step step) {
        return step.kind() == Step.Kind.READY ? start() : new At(step.kind(), step.path());
    }

    /**
     * Takes a census until it reaches this place.
     *
     * @param lookAhead whether to go on a little, for a picture of what is still to come
     */
    default KnownTree censusUpTo(SearchRoot root, boolean lookAhead, Progress progress) {
        Census census = new Census(root, Census.Limits.within(progress));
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
        return findIn(tree).orElseThrow(() -> Failures.beyond(tree.coverage()));
    }
}

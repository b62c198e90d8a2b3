package dfslab.engine.solve;

import dfslab.engine.search.Call;
import dfslab.engine.search.KnownTree;
import dfslab.engine.search.Path;
import dfslab.engine.search.Position;
import dfslab.engine.search.Progress;
import dfslab.engine.search.SearchRoot;
import dfslab.engine.search.Step;
import dfslab.engine.search.Walk;
import dfslab.engine.work.Failures;
import java.math.BigInteger;
import java.util.Optional;

/** A step of a search, as a user or a scene names it. */
public sealed interface Place {
    static Place start() {
        return new AtStep(0);
    }

    /** The position, if it lies in the known part. */
    Optional<Position> findIn(KnownTree tree);

    /** Whether a {@link ResultIndex} can find it, where a census has not. */
    default boolean isIndexed() {
        return !(this instanceof AtStep);
    }

    /** The position, with no number for its step. Empty if the search has no such place. */
    default Optional<Position> findIn(ResultIndex index, SearchRoot root, Progress progress) {
        return Optional.empty();
    }

    record AtStep(long number) implements Place {
        @Override
        public Optional<Position> findIn(KnownTree tree) {
            return tree.step(number);
        }
    }

    record AtSolution(BigInteger number) implements Place {
        @Override
        public Optional<Position> findIn(KnownTree tree) {
            return number.bitLength() < Long.SIZE ? tree.solution(number.longValue()) : Optional.empty();
        }

        @Override
        public Optional<Position> findIn(ResultIndex index, SearchRoot root, Progress progress) {
            return Optional.ofNullable(index.get(number, progress))
                    .flatMap(path -> root.step(Step.Kind.FOUND, path))
                    .map(step -> Position.unnumbered(step, number));
        }
    }

    /** Unlike a number, this stays true when the steps before it change. */
    record At(Step.Kind kind, Path path) implements Place {
        @Override
        public Optional<Position> findIn(KnownTree tree) {
            return stepIn(tree.root().call().searchRoot()).flatMap(tree::locate);
        }

        @Override
        public Optional<Position> findIn(ResultIndex index, SearchRoot root, Progress progress) {
            return stepIn(root).map(step -> {
                ResultIndex.Span span = index.spanOf(step.path(), progress);
                return Position.unnumbered(
                        step,
                        switch (step.kind()) {
                            case READY, ENTER, REFUSE -> span.before();
                            case FOUND -> span.before().add(BigInteger.ONE);
                            case LEAVE -> span.last();
                        });
            });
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

    /** A solution by its number, or with 0 the start. */
    static Place ofSolution(BigInteger number) {
        return number.signum() == 0 ? start() : new AtSolution(number);
    }

    static Place of(Step step) {
        return step.kind() == Step.Kind.READY ? start() : new At(step.kind(), step.path());
    }

    /** The position, or a message that says how far the search goes. */
    default Position require(KnownTree tree) {
        return findIn(tree).orElseThrow(() -> Failures.beyond(tree.coverage()));
    }
}

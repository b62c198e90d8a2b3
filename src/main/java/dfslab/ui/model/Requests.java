package dfslab.ui.model;

import dfslab.figure.Icicle;
import dfslab.figure.Timeline;
import dfslab.picture.Box;
import dfslab.puzzle.Divergence;
import dfslab.puzzle.Notation;
import dfslab.puzzle.Question;
import dfslab.search.Census;
import dfslab.search.KnownTree;
import dfslab.search.Progress;
import java.math.BigInteger;
import java.util.Optional;
import java.util.Set;

/** The slow figures that every tab asks for. */
public final class Requests {
    private Requests() {}

    public record Count(Question question) implements Answers.Request<BigInteger> {
        public Count {
            // Neither pruning nor layout changes a count, so neither should start one anew.
            question = question.with(question.tactics().withPruning(Set.of())).essence();
        }

        @Override
        public BigInteger answer(Progress progress) {
            return question.count(progress);
        }

        @Override
        public boolean isQuick() {
            return question.countsInstantly() && !question.tactics().isFaulty();
        }
    }

    /**
     * The calls that a search makes.
     *
     * @param whole false if the search is too long to count, and makes at least this many
     */
    public record Calls(long count, boolean whole) {
        public static Calls of(Census census) {
            return new Calls(census.known().calls(), census.isComplete());
        }
    }

    public record CountCalls(Question question) implements Answers.Request<Calls> {
        @Override
        public Calls answer(Progress progress) {
            return Calls.of(Census.of(question.puzzle(), Census.Limits.WINDOW, progress));
        }
    }

    public record Parting(Question faulty) implements Answers.Request<Optional<Divergence>> {
        @Override
        public Optional<Divergence> answer(Progress progress) {
            return Divergence.of(faulty, progress);
        }
    }

    public record Track(KnownTree tree) implements Answers.Request<Timeline> {
        @Override
        public Timeline answer(Progress progress) {
            return Timeline.of(tree, progress);
        }
    }

    public record Overview(KnownTree tree, Notation notation, long fromStep, long toStep, Box area)
            implements Answers.Request<Icicle> {
        @Override
        public Icicle answer(Progress progress) {
            return Icicle.of(tree, notation, fromStep, toStep, area, progress);
        }
    }
}

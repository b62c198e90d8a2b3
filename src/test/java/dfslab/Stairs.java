package dfslab;

import dfslab.engine.option.Option;
import dfslab.engine.option.StoredOption;
import dfslab.engine.problem.Problem;
import dfslab.engine.question.Narrator;
import dfslab.engine.question.Notation;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import dfslab.engine.question.Tactics;
import dfslab.engine.search.Call;
import dfslab.engine.search.Outcome;
import dfslab.engine.search.Path;
import dfslab.engine.search.Refusal;
import dfslab.engine.search.SearchRoot;
import dfslab.engine.search.State;
import dfslab.engine.search.Step;
import dfslab.engine.text.Message;
import dfslab.engine.text.Numbers;
import dfslab.engine.text.Words;
import java.math.BigInteger;
import java.util.List;

/** The least that a problem can be: no board, counter, listing or judge. Its candidates fall, so no code may assume that they rise. */
public final class Stairs implements Problem {
    @Override
    public Question standard() {
        return new Climb(4, Tactics.NONE);
    }

    @Override
    public List<StoredOption<Setup>> options() {
        return List.of(StoredOption.ofQuestion(
                Climb.class,
                StoredOption.<Climb>of(
                                new Option("--height", "N", "The steps (4)."),
                                (climb, text) -> new Climb(
                                        (int) Numbers.within(text, 1, 99, Message.of("cli.value")), Tactics.NONE),
                                climb -> StoredOption.unless(
                                        climb.height() == 4, () -> Integer.toString(climb.height())))
                        .withField("stairs.height", climb -> Integer.toString(climb.height()))));
    }

    @Override
    public String summary() {
        return "Ways up the stairs.";
    }

    @Override
    public String example() {
        return "--height 7";
    }

    private enum Reason implements Refusal {
        TOO_FAR,
        PREFIX
    }

    private record Stair(Climb climb, int left, int strides) implements State {
        @Override
        public int candidateCount() {
            return left == 0 ? 0 : 3;
        }

        @Override
        public int candidate(int index) {
            return 3 - index;
        }

        @Override
        public Outcome attempt(int stride) {
            return stride > left
                    ? Reason.TOO_FAR
                    : !climb.tactics().prefix().allows(strides, stride)
                            ? Reason.PREFIX
                            : new Stair(climb, left - stride, strides + 1);
        }

        @Override
        public boolean isSolution() {
            return left == 0 && strides >= climb.tactics().prefix().length();
        }
    }

    private record Climb(int height, Tactics tactics) implements Question, Notation, Narrator {
        @Override
        public String problemId() {
            return "stairs";
        }

        @Override
        public Question with(Tactics other) {
            return new Climb(height, other);
        }

        @Override
        public SearchRoot root() {
            return new SearchRoot(new Stair(this, height, 0), Path.EMPTY, false);
        }

        @Override
        public boolean isSmall() {
            return height < 12;
        }

        @Override
        public Notation notation() {
            return this;
        }

        @Override
        public Narrator narrator() {
            return this;
        }

        @Override
        public String move(int stride) {
            return Integer.toString(stride);
        }

        @Override
        public Path parse(String text) {
            return Path.of(
                    Words.items(text).stream().mapToInt(Integer::parseInt).toArray());
        }

        @Override
        public Message ready() {
            return Message.of("stairs.ready");
        }

        @Override
        public Message entered(Call call) {
            return Message.of("stairs.enter", path(call.path()));
        }

        @Override
        public Message refused(Step step) {
            return noSuchMove(step.path(), step.path().last());
        }

        @Override
        public Message noSuchMove(Path path, int stride) {
            return Message.of("stairs.refuse", stride);
        }

        @Override
        public Message found(Path path) {
            return Message.of("stairs.found");
        }

        @Override
        public Message noun() {
            return Message.of("stairs.noun");
        }

        @Override
        public Message countCaption(BigInteger count, BigInteger whole) {
            return Message.of("stairs.count");
        }
    }
}

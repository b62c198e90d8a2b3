package dfslab.problems.queens;

import dfslab.engine.question.Narrator;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.search.Step;
import dfslab.engine.text.Message;
import java.math.BigInteger;
import java.util.Optional;
import java.util.Set;

/** The sentences of a search for queens. */
record QueensNarrator(QueensQuestion question) implements Narrator {
    private String squareOf(Path path) {
        return question.nameOf(path.length() - 1, path.last());
    }

    @Override
    public Message ready() {
        return Message.of("queens.ready");
    }

    @Override
    public Message entered(Call call) {
        boolean isSafe = !question.tactics().isFaulty();
        return call.depth() == 0
                ? Message.of("queens.start")
                : Message.of(isSafe ? "queens.enter" : "queens.enter-unchecked", squareOf(call.path()), call.depth());
    }

    @Override
    public Message refused(Step step) {
        Path path = step.path();
        QueensRules.Reason reason = (QueensRules.Reason) step.reason();
        Message why = switch (reason) {
            case COLUMN, DIAGONAL, ANTIDIAGONAL -> {
                int row = QueensRules.attackerOf(path, reason, question.size());
                Message line =
                        Message.of(reason == QueensRules.Reason.COLUMN ? "queens.its-column" : "queens.its-diagonal");
                yield row < 0
                        ? Message.of("queens.why-still-marked", line)
                        : Message.of("queens.why-attacked", question.nameOf(row, path.get(row)), line);
            }
            case AVOIDED ->
                Message.of(
                        question.forbids((path.length() - 1) * question.size() + path.last())
                                ? "queens.why-forbidden"
                                : "queens.why-fixed");
            case PREFIX -> Message.of("why.prefix");
            case NO_ROOM -> Message.of("queens.why-no-room", QueensRules.fullRowAfter(path, question) + 1);
        };
        return Message.of("queens.refuse", squareOf(path), why);
    }

    @Override
    public Optional<Message> left(Step step) {
        return Optional.of(step)
                .filter(any -> step.call().depth() > 0 && !question.tactics().isFaulty())
                .map(any -> Message.of(
                        step.isDeadEnd()
                                ? "queens.dead-end"
                                : step.call().depth() == question.size() ? "queens.leave-full" : "queens.leave",
                        squareOf(step.path()),
                        step.call().depth() + 1));
    }

    @Override
    public Message found(Path path) {
        return Message.of("queens.found", question.labels().path(path));
    }

    @Override
    public Message noSuchMove(Path path, int move) {
        return Message.of("queens.full");
    }

    @Override
    public Message beforeFirstMove() {
        return Message.of("queens.by-hand");
    }

    @Override
    public Message rules() {
        return Message.of("queens.rules");
    }

    @Override
    public Message noun() {
        return Message.of("queens.noun");
    }

    @Override
    public Message countCaption(BigInteger count, BigInteger whole) {
        return Message.of(
                question.withPruning(Set.of()).equals(question.unfiltered()) ? "queens.count" : "queens.count-of",
                whole,
                question.size());
    }

    @Override
    public Message usage(BigInteger total) {
        return Message.of("queens.usage", total);
    }
}

package dfslab.mycode.calls;

import dfslab.puzzle.Narrator;
import dfslab.search.Call;
import dfslab.search.Path;
import dfslab.search.Position;
import dfslab.search.Step;
import dfslab.text.Message;
import java.math.BigInteger;
import java.util.Optional;

/** Says what a program did. Why it did so is not recorded, so a reason is always the rules' own. */
record CallNarrator(Optional<Recording> recording) implements Narrator {
    private Recording calls() {
        return recording.orElseThrow();
    }

    @Override
    public Message ready() {
        return recording
                .map(all -> Message.of("code.ready", all.size(), all.function()))
                .orElse(Message.of("code.ready-none"));
    }

    @Override
    public Message entered(Call call) {
        Path stack = call.path();
        int number = calls().caseOf(stack.last()).number();
        boolean several = number > 0 || calls().caseOf(calls().size() - 1).number() > 0;
        Message made = stack.length() == 1 && several && number >= 0
                ? Message.of("code.case", number + 1).then(made(stack))
                : made(stack);
        if (calls().standing(stack.last()) == Recording.Standing.ILLEGAL) {
            return made.then(calls().whyIllegal(stack));
        }
        if (calls().standing(stack.last()) == Recording.Standing.ASTRAY) {
            return made.then(Message.of("code.astray", calls().textOf(stack)));
        }
        return calls().pathOf(stack).isEmpty() ? made : made.then(Message.of("code.path", calls().textOf(stack)));
    }

    private Message made(Path stack) {
        return Message.of("code.calls", Integer.toString(calls().line(stack.last())), calls().labelOf(stack.last()));
    }

    @Override
    public Message refused(Step step) {
        return made(step.path()).then(calls().whyIllegal(step.path())).then(Message.of("code.returns-at-once"));
    }

    @Override
    public Message found(Path stack) {
        return Message.of("code.found", calls().textOf(stack));
    }

    @Override
    public Optional<Message> left(Step step) {
        int call = step.call().move();
        return Optional.of(
                calls().returns(call)
                        ? Message.of("code.returns", calls().labelOf(call), Integer.toString(calls().line(call)))
                        : Message.of(
                                call == calls().lastStack().last() ? "code.unfinished" : "code.never-returned",
                                calls().labelOf(call)));
    }

    @Override
    public Message ended(Position last) {
        return last.step().kind() == Step.Kind.READY
                ? ready()
                : (last.step().kind() == Step.Kind.REFUSE
                                ? refused(last.step())
                                : left(last.step()).orElseThrow())
                        .then(Message.of("code.last-step"));
    }

    @Override
    public Message noSuchMove(Path stack, int call) {
        return ready();
    }

    @Override
    public Message noun() {
        return Message.of("code.noun");
    }

    @Override
    public Message countCaption(BigInteger count, BigInteger whole) {
        return Message.of("code.count", count);
    }
}

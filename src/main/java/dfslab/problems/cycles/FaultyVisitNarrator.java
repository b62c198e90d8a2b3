package dfslab.problems.cycles;

import dfslab.engine.question.Narrator;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.search.Step;
import dfslab.engine.text.Message;
import java.math.BigInteger;
import java.util.Optional;

/** The sentences of a plain DFS that has a mistake. They say what happens, and leave the cause for the user to see. */
record FaultyVisitNarrator(CyclesQuestion question) implements Narrator {
    private VisitNarrator right() {
        return new VisitNarrator((CyclesQuestion) question.withoutMistake());
    }

    private String name(int vertex) {
        return question.notation().move(vertex);
    }

    @Override
    public Message ready() {
        return right().ready();
    }

    @Override
    public Message entered(Call call) {
        Path path = call.path();
        Call caller = call.caller();
        if (path.length() == 1 || caller == null) {
            return Message.of("cycles.faulty.start", name(call.move()));
        }
        boolean again = question.tactics().makes(CyclesMistake.NO_VISITED_TEST)
                && caller.state().visited(call.index()).get(call.move());
        return Message.of(
                again ? "cycles.faulty.again" : "cycles.faulty.enter", name(caller.move()), name(call.move()));
    }

    @Override
    public Message refused(Step step) {
        String to = name(step.path().last());
        if (step.call().depth() == 0) {
            return Message.of("cycles.visit.no-root", to);
        }
        if (step.reason().endsSearch()) {
            return Message.of("cycles.faulty.overflow", name(step.call().move()), to);
        }
        String key = step.reason() == CyclesRefusal.UNSEEN ? "why.forbidden" : "cycles.faulty.marked";
        return Message.of("tell.refuse", name(step.call().move()), to, Message.of(key, to));
    }

    @Override
    public Message found(Path path) {
        return Message.of("cycles.faulty.found", question.notation().solution(path));
    }

    @Override
    public Optional<Message> left(Step step) {
        return Optional.of(Message.of("cycles.faulty.left", name(step.call().move())));
    }

    @Override
    public Message noSuchMove(Path path, int move) {
        return right().noSuchMove(path, move);
    }

    @Override
    public Message noun() {
        return right().noun();
    }

    @Override
    public Optional<Message> headline() {
        FaultyVisit run = new FaultyVisit(question);
        return Optional.of(
                run.overflows()
                        ? Message.of("cycles.faulty.endless")
                        : Message.verbatim(VisitNarrator.names(question, run.order())));
    }

    @Override
    public Message countCaption(BigInteger count, BigInteger whole) {
        return Message.of("cycles.faulty.caption", right().headline().orElseThrow());
    }
}

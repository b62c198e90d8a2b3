package dfslab.problems.lock;

import dfslab.engine.marks.Marks;
import dfslab.engine.question.Narration;
import dfslab.engine.question.Narrator;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.search.Step;
import dfslab.engine.text.Message;
import java.math.BigInteger;
import java.util.BitSet;

record LockNarrator(LockQuestion question) implements Narrator {
    @Override
    public Message ready() {
        return Message.of("lock.ready");
    }

    @Override
    public Message entered(Call call) {
        Path path = call.path();
        if (path.length() == 1) {
            return Message.of("lock.start", name(path.last()));
        }
        int from = path.get(path.length() - 2);
        int passed = question.pad().between(from, path.last());
        if (passed == 0) {
            return Message.of("lock.enter", name(from), name(path.last()));
        }
        int over = Integer.numberOfTrailingZeros(passed);
        return Message.of(
                call.state().visited(0).get(over) ? "lock.enter-over" : "lock.enter-over-unvisited",
                name(from),
                name(path.last()),
                name(over));
    }

    @Override
    public Message refused(Step step) {
        Path path = step.path();
        if (path.length() == 1) {
            return Message.of("lock.refuse-start", name(path.last()), why(step));
        }
        return Message.of("tell.refuse", name(path.get(path.length() - 2)), name(path.last()), why(step));
    }

    private Message why(Step step) {
        return switch ((LockRefusal) step.reason()) {
            case VISITED -> Narration.whyVisited(step.path(), question.pad());
            case SKIPS -> whySkips(step);
            case UNSEEN -> Message.of("why.unseen");
            case AVOIDED -> Message.of("lock.why-avoided", name(step.path().last()));
            case PREFIX -> Message.of("why.prefix");
            case LENGTH -> Message.of("lock.why-length", question.longest());
            case SEEN -> Message.of("why.seen", Marks.label(question.marks().lostBy(step.path()), question.pad()));
        };
    }

    private Message whySkips(Step step) {
        BitSet passed = BitSet.valueOf(new long[] {
            question.pad().between(step.call().path().last(), step.path().last())
        });
        int first = passed.nextSetBit(0);
        passed.andNot(step.visited());
        return passed.isEmpty()
                ? Message.of("lock.why-never-jumps", name(first))
                : Message.of("lock.why-skips", name(passed.nextSetBit(0)));
    }

    @Override
    public Message found(Path path) {
        if (path.length() < question.shortest()) {
            return Message.of("lock.found-short", path.length());
        }
        return Message.of(question.marks().seen().isEmpty() ? "lock.found" : "lock.found-seen", path.length());
    }

    @Override
    public Message noSuchMove(Path path, int move) {
        return Message.of("lock.no-dot", name(move));
    }

    @Override
    public Message rules() {
        Message rules = Message.of("lock.rules", question.shortest(), question.longest());
        if (!question.dots().used().isEmpty()) {
            rules = rules.then(Message.of("lock.rules-used"));
        }
        if (!question.dots().avoided().isEmpty()) {
            rules = rules.then(Message.of("lock.rules-avoided"));
        }
        return (question.marks().seen().isEmpty() ? rules : rules.then(Message.of("lock.rules-seen")))
                .then(Narrator.super.rules());
    }

    @Override
    public Message noun() {
        return Message.of("lock.noun");
    }

    @Override
    public Message countCaption(BigInteger count, BigInteger whole) {
        if (question.with(question.tactics().onlyPrefix()).equals(question.unfiltered())) {
            return Message.of("lock.count-all", question.pad().size().label());
        }
        return question.shortest() < LockQuestion.MINIMUM
                ? Message.of("lock.count-some", count)
                : Message.of("lock.count-of", whole);
    }

    @Override
    public Message usage(BigInteger total) {
        return Message.of("lock.usage", total);
    }

    private String name(int dot) {
        return question.pad().move(dot);
    }
}

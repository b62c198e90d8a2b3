package dfslab.puzzle.lock;

import dfslab.puzzle.Narrator;
import dfslab.search.Call;
import dfslab.search.Path;
import dfslab.search.Step;
import dfslab.text.Message;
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
                call.state().marks(0).get(over) ? "lock.enter-over" : "lock.enter-over-unvisited",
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
        if (step.reason().equals(LockRules.LENGTH.reason())) {
            return Message.of("lock.why-length", question.longest());
        }
        if (!step.reason().equals(LockRules.SKIPS.reason())) {
            return question.marks().explain(step, question.pad());
        }
        BitSet passed = BitSet.valueOf(new long[] {
            question.pad().between(step.call().path().last(), step.path().last())
        });
        int first = passed.nextSetBit(0);
        passed.andNot(step.marks());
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
    public Message noun() {
        return Message.of("lock.noun");
    }

    private String name(int dot) {
        return question.pad().move(dot);
    }
}

package dfslab.puzzle.cut;

import dfslab.puzzle.Narrator;
import dfslab.search.Call;
import dfslab.search.Path;
import dfslab.search.Step;
import dfslab.text.Message;
import dfslab.text.Words;
import java.math.BigInteger;

record CutNarrator(CutQuestion question) implements Narrator {
    @Override
    public Message ready() {
        return Message.of("cut.ready");
    }

    @Override
    public Message entered(Call call) {
        Path path = call.path();
        if (path.isEmpty()) {
            return Message.of("cut.start");
        }
        boolean onTwin = call.state()
                .visited(0)
                .get(question.board().twin(question.board().endOf(path)));
        return Message.of(
                onTwin ? "cut.enter-on-twin" : "cut.enter", direction(path.last()), direction((path.last() + 2) % 4));
    }

    @Override
    public Message refused(Step step) {
        Message why = Message.of(
                switch ((CutRefusal) step.reason()) {
                    case VISITED -> "cut.why.visited";
                    case TWIN -> "cut.why.twin";
                    case PREFIX -> "why.prefix";
                    case SYMMETRY -> step.call().depth() == 0 ? "cut.why-rotated" : "cut.why-mirrored";
                    case TRAPPED -> "cut.why.trapped";
                });
        return Message.of("cut.refuse", direction(step.path().last()), why);
    }

    @Override
    public Message found(Path path) {
        return Message.of("cut.found");
    }

    @Override
    public Message noSuchMove(Path path, int move) {
        return Message.of(path.isEmpty() ? "cut.no-line" : "cut.at-rim");
    }

    @Override
    public Message noun() {
        return Message.of(question.symmetry() == Symmetry.NOTHING ? "cut.noun-walk" : "cut.noun");
    }

    @Override
    public Message countCaption(BigInteger count, BigInteger whole) {
        Message things = Message.of("cut.count." + Words.of(question.symmetry()), whole);
        return question.tactics().prefix().isEmpty() ? things : Message.of("cut.count-of", whole, things);
    }

    private Message direction(int move) {
        return Message.of("cut.direction." + question.board().move(move));
    }
}

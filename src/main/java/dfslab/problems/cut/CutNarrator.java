package dfslab.problems.cut;

import dfslab.engine.graph.Edge;
import dfslab.engine.marks.Marks;
import dfslab.engine.question.Narrator;
import dfslab.engine.question.Question;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.search.Step;
import dfslab.engine.text.Message;
import dfslab.engine.text.Words;
import java.math.BigInteger;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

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
        if (question.board().onRim(question.board().endOf(path))
                && !call.state().isSolution()) {
            Set<Edge> drawn = question.edgesOf(path);
            Optional<Edge> missing = question.marks().seen().stream()
                    .filter(edge -> !drawn.contains(edge))
                    .findFirst();
            if (missing.isPresent()) {
                return Message.of(
                        "cut.enter-missing", direction(path.last()), Marks.label(missing.get(), question.places()));
            }
        }
        boolean onTwin = call.state()
                .visited(0)
                .get(question.board().twin(question.board().endOf(path)));
        return Message.of(
                onTwin ? "cut.enter-on-twin" : "cut.enter", direction(path.last()), direction((path.last() + 2) % 4));
    }

    @Override
    public Message refused(Step step) {
        Message why = switch ((CutRefusal) step.reason()) {
            case VISITED -> Message.of("cut.why.visited");
            case TWIN -> Message.of("cut.why.twin");
            case UNSEEN -> Message.of("why.forbidden");
            case PREFIX -> Message.of("why.prefix");
            case SYMMETRY -> Message.of(step.call().depth() == 0 ? "cut.why-rotated" : "cut.why-mirrored");
            case SEEN ->
                Message.of(
                        "why.required",
                        Marks.label(
                                new CutRules(question)
                                        .lostBy(step.path(), question.edgesOf(step.path()))
                                        .orElseThrow(),
                                question.places()));
            case TRAPPED -> Message.of("cut.why.trapped");
        };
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
    public Optional<Message> images(Function<Question, Optional<BigInteger>> counts) {
        if (question.symmetry() == Symmetry.REFLECTION) {
            return Optional.of(Message.of("cut.images-mirror"));
        }
        int times = question.board().size().isSquare() ? 4 : 2;
        CutQuestion whole = question.unfiltered();
        Message why = Message.of("cut.images", times);
        return Optional.of(counts.apply(whole.upTo(Symmetry.NOTHING))
                .flatMap(walks -> counts.apply(whole.upTo(Symmetry.ROTATION))
                        .map(cuts -> why.then(Message.of("cut.images-division", walks, times, cuts))))
                .orElse(why));
    }

    @Override
    public Message rules() {
        return Message.of("cut.rules");
    }

    @Override
    public Message noun() {
        return Message.of(question.symmetry() == Symmetry.NOTHING ? "cut.noun-walk" : "cut.noun");
    }

    @Override
    public Message countCaption(BigInteger count, BigInteger whole) {
        Message things = Message.of("cut.count." + Words.of(question.symmetry()), whole);
        if (!question.marks().isEmpty() && question.symmetry() == Symmetry.HALF_TURN) {
            return Message.of(
                    question.board().size().isSquare() ? "cut.count-marked-square" : "cut.count-marked", whole);
        }
        return question.tactics().prefix().isEmpty() && question.marks().isEmpty()
                ? things
                : Message.of("cut.count-of", whole, things);
    }

    @Override
    public Message usage(BigInteger total) {
        return Message.of(
                switch (question.symmetry()) {
                    case NOTHING -> "cut.usage-walks";
                    case HALF_TURN -> "cut.usage";
                    case ROTATION, REFLECTION -> "cut.usage-turned";
                },
                total);
    }

    private Message direction(int move) {
        return Message.of("cut.direction." + question.board().move(move));
    }
}

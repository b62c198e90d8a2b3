package dfslab.engine.traversal;

import dfslab.engine.question.Narrator;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.search.Step;
import dfslab.engine.text.Message;
import java.util.List;
import java.util.Optional;

/** The sentences of a plain depth-first search that has a mistake. They say what happens, and leave the cause for the user to see. */
public record FaultyNarrator(Traversal question) implements Narrator {
    private Traversal right() {
        return (Traversal) question.withoutMistake();
    }

    private String name(int vertex) {
        return question.vertexNames().move(vertex);
    }

    private String name(Call call) {
        return name(Visit.of(call).vertex());
    }

    @Override
    public Message ready() {
        return right().narrator().ready();
    }

    @Override
    public Message entered(Call call) {
        Call caller = call.caller();
        if (caller == null || !caller.isEntered()) {
            return Message.of("traversal.faulty.start", name(call));
        }
        boolean again = question.tactics().makes(TraversalMistake.NO_VISITED_TEST)
                && caller.state().visited(call.index()).get(Visit.of(call).vertex());
        return Message.of(again ? "traversal.faulty.again" : "traversal.faulty.enter", name(caller), name(call));
    }

    @Override
    public Message refused(Step step) {
        Call call = step.call();
        if (step.reason() == TraversalRefusal.WALL) {
            return Message.of("traversal.faulty.wall", name(call));
        }
        String to = name(Visit.of(call).target(step.path().last()));
        if (!call.isEntered()) {
            return Message.of("traversal.no-root", to);
        }
        if (step.reason().endsSearch()) {
            return Message.of("traversal.faulty.overflow", name(call), to);
        }
        return Message.of(
                "tell.refuse",
                name(call),
                to,
                Message.of(step.reason() == TraversalRefusal.UNSEEN ? "why.forbidden" : "traversal.faulty.marked", to));
    }

    @Override
    public Message found(Path path) {
        return Message.of("traversal.faulty.found");
    }

    @Override
    public Optional<Message> left(Step step) {
        return Optional.of(Message.of("traversal.faulty.left", name(step.call())));
    }

    @Override
    public Message noSuchMove(Path path, int move) {
        return right().narrator().noSuchMove(path, move);
    }

    Traversal.Result result() {
        FaultyVisit run = (FaultyVisit) question.root().state();
        Message caption =
                Message.of("traversal.faulty.caption", right().result().figure());
        String order = question.briefly(run.order());
        return run.overflows()
                ? new Traversal.Result(
                        Message.of("traversal.faulty.endless"),
                        caption,
                        Message.of("traversal.faulty.endless"),
                        List.of())
                : new Traversal.Result(
                        Message.verbatim(order),
                        caption,
                        Message.of("traversal.faulty.order", order),
                        List.of(question.vertexNames().path(run.order())));
    }
}

package dfslab.problems.permutations;

import dfslab.engine.question.Narrator;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.search.Step;
import dfslab.engine.text.Message;
import java.math.BigInteger;

/** The sentences of a search for permutations. */
record PermutationsNarrator(PermutationsQuestion question) implements Narrator {
    private String name(int item) {
        return question.items().move(item);
    }

    @Override
    public Message ready() {
        return Message.of("permutations.ready");
    }

    @Override
    public Message entered(Call call) {
        return call.depth() == 0
                ? Message.of("permutations.start")
                : Message.of("permutations.enter", name(call.move()), call.depth());
    }

    @Override
    public Message refused(Step step) {
        int item = step.path().last();
        Message why = switch ((PermutationsRules.Reason) step.reason()) {
            case VISITED ->
                Message.of(
                        step.call().path().contains(item) ? "permutations.why-used" : "permutations.why-still-marked");
            case EQUAL ->
                Message.of("permutations.why-equal", name(question.items().earlierCopyOf(item)));
            case PREFIX -> Message.of("why.prefix");
        };
        return Message.of("permutations.refuse", name(item), step.path().length(), why);
    }

    @Override
    public Message found(Path path) {
        return Message.of("permutations.found", question.items().solution(path));
    }

    @Override
    public Message noSuchMove(Path path, int move) {
        return Message.of("permutations.full", question.length());
    }

    @Override
    public Message beforeFirstMove() {
        return Message.of("permutations.by-hand");
    }

    @Override
    public Message rules() {
        Message rules = Message.of("permutations.rules", question.length());
        return question.items().hasEqualItems() ? rules.then(Message.of("permutations.rules-equal")) : rules;
    }

    @Override
    public Message noun() {
        return Message.of("permutations.noun");
    }

    @Override
    public Message countCaption(BigInteger count, BigInteger whole) {
        Message things = Message.of(
                question.usesAll() ? "permutations.count" : "permutations.count-some",
                whole,
                question.items().size(),
                question.length());
        return question.tactics().prefix().isEmpty() ? things : Message.of("permutations.count-of", whole, things);
    }
}

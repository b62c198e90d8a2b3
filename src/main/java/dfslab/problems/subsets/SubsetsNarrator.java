package dfslab.problems.subsets;

import dfslab.engine.question.Narrator;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.search.Step;
import dfslab.engine.text.Message;
import dfslab.problems.board.Items;
import java.math.BigInteger;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The sentences of a search for subsets. */
record SubsetsNarrator(SubsetsQuestion question) implements Narrator {
    private String name(int item) {
        return question.items().move(item);
    }

    /** A path as a set: <code>{1, 3}</code>. */
    static String setOf(Path path, Items items) {
        return path.stream().mapToObj(items.names()::get).collect(Collectors.joining(", ", "{", "}"));
    }

    @Override
    public Message ready() {
        return Message.of("subsets.ready");
    }

    @Override
    public Message entered(Call call) {
        if (call.depth() == 0) {
            return Message.of("subsets.start");
        }
        return question.sum().isPresent()
                ? Message.of("subsets.enter-sum", name(call.move()), question.sumOf(call.path()))
                : Message.of("subsets.enter", name(call.move()), setOf(call.path(), question.items()));
    }

    @Override
    public Message refused(Step step) {
        int item = step.path().last();
        Message why = switch ((SubsetsRules.Reason) step.reason()) {
            case VISITED ->
                Message.of(step.call().path().contains(item) ? "subsets.why-used" : "subsets.why-still-marked");
            case EQUAL -> Message.of("subsets.why-equal", name(question.items().earlierCopyOf(item)));
            case AVOIDED -> Message.of("subsets.why-forbidden");
            case SKIPS ->
                Message.of(
                        "subsets.why-skips",
                        name(IntStream.range(0, item)
                                .filter(other -> question.requires(other)
                                        && !step.visited().get(other))
                                .findFirst()
                                .orElseThrow()));
            case PREFIX -> Message.of("why.prefix");
            case TOO_MANY ->
                Message.of("subsets.why-too-many", question.choose().orElseThrow());
            case TOO_FEW -> Message.of("subsets.why-too-few", question.choose().orElseThrow());
            case OUT_OF_REACH ->
                Message.of(
                        "subsets.why-out-of-reach",
                        question.sumOf(step.path()),
                        question.sum().orElseThrow());
        };
        return Message.of("subsets.refuse", name(item), why);
    }

    @Override
    public Message found(Path path) {
        String set = setOf(path, question.items());
        return question.sum()
                .map(sum -> Message.of("subsets.found-sum", set, sum))
                .or(() -> question.choose().map(size -> Message.of("subsets.found-size", set, size)))
                .orElse(Message.of("subsets.found", set));
    }

    @Override
    public Message noSuchMove(Path path, int move) {
        return Message.of("subsets.not-later", name(move), name(path.last()));
    }

    @Override
    public Message beforeFirstMove() {
        return Message.of("subsets.by-hand");
    }

    @Override
    public Message rules() {
        Message rules = Message.of("subsets.rules", wanted(BigInteger.TWO));
        return question.items().hasEqualItems() ? rules.then(Message.of("subsets.rules-equal")) : rules;
    }

    @Override
    public Message noun() {
        return Message.of("subsets.noun");
    }

    private Message wanted(BigInteger count) {
        Message things = question.choose()
                .map(size -> Message.of(
                        "subsets.count-some", count, size, question.items().size()))
                .orElse(Message.of("subsets.count", count, question.items().size()));
        return question.sum()
                .map(sum -> Message.of("subsets.with-sum", things, sum))
                .orElse(things);
    }

    @Override
    public Message countCaption(BigInteger count, BigInteger whole) {
        return Message.of(
                question.withPruning(Set.of()).equals(question.unfiltered()) ? "subsets.count-all" : "subsets.count-of",
                wanted(whole),
                whole);
    }

    @Override
    public Message usage(BigInteger total) {
        return Message.of("subsets.usage", total);
    }
}

package dfslab.problems.permutations;

import dfslab.engine.option.Arguments;
import dfslab.engine.option.Option;
import dfslab.engine.option.OptionControl;
import dfslab.engine.option.StoredOption;
import dfslab.engine.problem.Problem;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import dfslab.engine.text.Message;
import dfslab.engine.text.Numbers;
import dfslab.problems.board.Items;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every order of some items. */
public final class Permutations implements Problem {
    private static final int MOST_ITEMS = 20;
    private static final Option ITEMS = new Option(
            "--items", "A,B,...", "The items, up to " + MOST_ITEMS + ", in the order in which they are tried (1,2,3).");

    private static final Option LENGTH = new Option("--length", "K", "How many of the items a solution has (all).");

    @Override
    public Question standard() {
        return PermutationsQuestion.DEFAULT;
    }

    @Override
    public List<StoredOption<Setup>> options() {
        StoredOption<PermutationsQuestion> items = new StoredOption<>(
                        ITEMS,
                        Permutations::readItems,
                        question -> StoredOption.unless(
                                question.items().equals(PermutationsQuestion.DEFAULT.items()), question.items()::text))
                .withField(
                        "permutations.items",
                        question -> String.join(", ", question.items().names()));
        StoredOption<PermutationsQuestion> length = StoredOption.of(
                        LENGTH,
                        Permutations::readLength,
                        question -> StoredOption.unless(question.usesAll(), () -> Integer.toString(question.length())))
                .withMenu(
                        "permutations.length", question -> Integer.toString(question.length()), Permutations::lengths);
        return Stream.of(items, StoredOption.<PermutationsQuestion>helper(Items.SIZE), length)
                .map(option -> StoredOption.ofQuestion(PermutationsQuestion.class, option))
                .toList();
    }

    private static PermutationsQuestion readItems(PermutationsQuestion question, Arguments given) {
        return Items.given(given, ITEMS, MOST_ITEMS).map(question::on).orElse(question);
    }

    private static PermutationsQuestion readLength(PermutationsQuestion question, String text) {
        return question.withLength(
                (int) Numbers.within(text, 1, question.items().size(), Message.of("cli.value")));
    }

    private static List<OptionControl.Choice> lengths(PermutationsQuestion question) {
        int all = question.items().size();
        return IntStream.rangeClosed(1, all)
                .mapToObj(length -> new OptionControl.Choice(
                        Integer.toString(length),
                        Message.of(length == all ? "permutations.all-items" : "permutations.some-items", length, all)))
                .toList();
    }

    @Override
    public String summary() {
        return "Every order of some items.";
    }

    @Override
    public String example() {
        return "--items 1,1,2,3";
    }
}

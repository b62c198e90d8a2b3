package dfslab.problems.subsets;

import dfslab.engine.control.ProblemControls;
import dfslab.engine.control.ProblemTab;
import dfslab.engine.option.Option;
import dfslab.engine.option.OptionControl;
import dfslab.engine.option.StoredOption;
import dfslab.engine.problem.Problem;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Message;
import dfslab.engine.text.Numbers;
import dfslab.problems.board.Items;
import dfslab.problems.board.MarkOptions;
import dfslab.problems.board.PlaceControls;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Subsets, combinations and subset sums. */
public final class Subsets implements Problem {
    private static final int MOST_ITEMS = 40;
    private static final String ANY = "any";

    private static final Option ITEMS = new Option(
            "--items", "A,B,...", "The items, up to " + MOST_ITEMS + ", in the order in which they are tried (1,2,3).");
    private static final Option CHOOSE =
            new Option("--choose", "K", "How many of the items a solution has (any number).");
    private static final Option SUM =
            new Option("--sum", "S", "What its items add up to; they are then whole numbers (anything).");

    @Override
    public Question standard() {
        return SubsetsQuestion.DEFAULT;
    }

    @Override
    public List<StoredOption<Setup>> options() {
        StoredOption<SubsetsQuestion> items = new StoredOption<SubsetsQuestion>(
                        ITEMS,
                        (question, given) -> Items.given(given, ITEMS, MOST_ITEMS)
                                .map(question::on)
                                .orElse(question),
                        question -> StoredOption.unless(
                                question.items().equals(SubsetsQuestion.DEFAULT.items()), question.items()::text))
                .withField(
                        "subsets.items",
                        question -> String.join(", ", question.items().names()));
        StoredOption<SubsetsQuestion> choose = StoredOption.of(
                        CHOOSE,
                        Subsets::readChoose,
                        question -> question.choose().map(Object::toString))
                .withMenu(
                        "subsets.choose",
                        question -> question.choose().map(Object::toString).orElse(ANY),
                        Subsets::sizes);
        StoredOption<SubsetsQuestion> sum = StoredOption.of(
                        SUM, Subsets::readSum, question -> question.sum().map(Object::toString))
                .withField(
                        "subsets.sum",
                        question -> question.sum().map(Object::toString).orElse(""));
        return Stream.concat(
                        Stream.of(items, StoredOption.<SubsetsQuestion>helper(Items.SIZE), choose, sum)
                                .map(option -> StoredOption.ofQuestion(SubsetsQuestion.class, option)),
                        MarkOptions.places("Items that every solution has.", "Items that none has."))
                .toList();
    }

    private static SubsetsQuestion readChoose(SubsetsQuestion question, String text) {
        return question.wanting(
                Optional.of(text).filter(any -> !text.equals(ANY)).map(number ->
                        (int) Numbers.within(number, 0, question.items().size(), Message.of("cli.value"))),
                question.sum());
    }

    private static SubsetsQuestion readSum(SubsetsQuestion question, String text) {
        String plain = InputText.plain(text).strip().replace('−', '-');
        if (!plain.matches("([-+]?\\d{1,14})?")) {
            throw new BadInput("subsets.bad-sum", InputText.excerpt(text));
        }
        return question.wanting(
                question.choose(),
                Optional.of(plain).filter(any -> !plain.isEmpty()).map(Long::valueOf));
    }

    private static List<OptionControl.Choice> sizes(SubsetsQuestion question) {
        return Stream.concat(
                        Stream.of(new OptionControl.Choice(ANY, Message.of("subsets.any-size"))),
                        IntStream.rangeClosed(0, question.items().size())
                                .mapToObj(size -> new OptionControl.Choice(
                                        Integer.toString(size), Message.of("subsets.exactly", size))))
                .toList();
    }

    @Override
    public ProblemControls controls(ProblemTab tab) {
        return new PlaceControls(options(), tab);
    }

    @Override
    public String summary() {
        return "Subsets of some items: all, those of one size, or those with one sum.";
    }

    @Override
    public String example() {
        return "--items 4,1,3,6,1,2,5 --sum 7";
    }
}

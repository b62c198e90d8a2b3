package dfslab.engine.option;

import static java.util.stream.Collectors.joining;

import dfslab.engine.question.Mistake;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import dfslab.engine.question.Tactics;
import dfslab.engine.search.Path;
import dfslab.engine.search.Refusal;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The options that every question has. */
public final class TacticsOptions {
    public static final Option PREFIX =
            new Option("--prefix", "PATH", "Only solutions that begin so, such as 2,4,1 or UR.");

    private static final Option MISTAKE =
            new Option("--mistake", "NAME", "Search with a common bug, such as no-unmark.");

    private static final Option MYSTERY = Option.flag("--mystery", "Leave the mistake unnamed and its line unmarked.");

    private TacticsOptions() {}

    public static List<StoredOption<Setup>> of(Question standard) {
        String rules = standard.pruningRules().stream().map(Refusal::word).collect(joining(", "));
        Option prune = new Option(
                "--prune", "NAME,...", "Pruning rules: " + (rules.isEmpty() ? "this problem has none" : rules) + ".");
        return Stream.of(
                        StoredOption.of(PREFIX, TacticsOptions::readPrefix, TacticsOptions::writePrefix),
                        StoredOption.of(prune, TacticsOptions::readPruning, TacticsOptions::writePruning),
                        StoredOption.<Question>of(
                                MISTAKE,
                                TacticsOptions::readMistake,
                                question -> question.tactics().mistake().map(Mistake::word)),
                        new StoredOption<Question>(
                                MYSTERY,
                                TacticsOptions::readMystery,
                                question ->
                                        StoredOption.unless(!question.tactics().mystery(), () -> "")))
                .map(option -> StoredOption.ofQuestion(Question.class, option))
                .toList();
    }

    /** A scene line in which a mystery's mistake has its number, since its name would be the answer. */
    public static String concealed(String line, Question question) {
        return question.tactics()
                .mistake()
                .filter(any -> question.tactics().mystery())
                .map(mistake -> line.replace(
                        " " + MISTAKE.name() + " " + mistake.word() + " ",
                        " " + MISTAKE.name() + " "
                                + (question.withoutSymmetry().mistakes().indexOf(mistake) + 1) + " "))
                .orElse(line);
    }

    private static Question readMystery(Question question, Arguments given) {
        given.needs(MYSTERY, MISTAKE);
        return question.withMystery(given.has(MYSTERY));
    }

    private static Question readPrefix(Question question, String text) {
        return question.withPrefix(question.notation().parse(text));
    }

    private static Optional<String> writePrefix(Question question) {
        Path prefix = question.tactics().prefix();
        return StoredOption.unless(prefix.isEmpty(), () -> question.notation().argument(prefix));
    }

    private static Question readPruning(Question question, String text) {
        if (!question.hasSolutions()) {
            // A scene may keep the rules of another goal, and plain DFS has nothing to prune.
            return question;
        }
        if (question.pruningRules().isEmpty()) {
            throw new BadInput("cli.no-pruning");
        }
        return question.withPruning(Words.items(text).stream()
                .map(word -> Words.oneOf(question.pruningRules(), Refusal::word, word))
                .collect(Collectors.toSet()));
    }

    private static Optional<String> writePruning(Question question) {
        Set<Refusal> rules = question.tactics().pruning();
        return StoredOption.unless(
                rules.isEmpty(),
                () -> rules.stream().map(Refusal::word).sorted().collect(joining(",")));
    }

    private static Question readMistake(Question question, String word) {
        List<Mistake> offered = question.withoutSymmetry().mistakes();
        if (offered.isEmpty()) {
            throw new BadInput("cli.mistake-size");
        }
        // Unlike a click in the window, an option does not switch pruning off: the two together are refused.
        Tactics tactics = question.tactics();
        return question.with(new Tactics(
                tactics.prefix(),
                tactics.pruning(),
                Optional.of(IntStream.range(0, offered.size())
                        .filter(at -> word.equals(Integer.toString(at + 1)))
                        .mapToObj(offered::get)
                        .findFirst()
                        .orElseGet(() -> Words.oneOf(offered, Mistake::word, word)))));
    }
}

package dfslab.scene;

import static java.util.stream.Collectors.joining;

import dfslab.puzzle.Mistake;
import dfslab.puzzle.PuzzleType;
import dfslab.puzzle.Question;
import dfslab.puzzle.Setup;
import dfslab.puzzle.Tactics;
import dfslab.search.Path;
import dfslab.search.Refusal;
import dfslab.text.BadInput;
import dfslab.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The options that every question has. */
public final class TacticsOptions {
    public static final Option PREFIX =
            new Option("--prefix", "PATH", "Only solutions that begin so, such as 2,4,1 or UR.");

    private static final Option MISTAKE =
            new Option("--mistake", "NAME", "Search with a common bug, such as no-unmark.");

    private static final Option MYSTERY = Option.flag("--mystery", "Leave the mistake unnamed and its line unmarked.");

    private TacticsOptions() {}

    static List<StoredOption<Setup>> of(PuzzleType type) {
        Option prune = new Option(
                "--prune",
                "NAME,...",
                "Pruning rules: "
                        + type.pruningRules().stream().map(Refusal::word).collect(joining(", ")) + ".");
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
        return question.withPruning(Words.items(text).stream()
                .map(word -> Words.oneOf(question.type().pruningRules(), Refusal::word, word))
                .collect(Collectors.toSet()));
    }

    private static Optional<String> writePruning(Question question) {
        Set<Refusal> rules = question.tactics().pruning();
        return StoredOption.unless(
                rules.isEmpty(),
                () -> rules.stream().map(Refusal::word).sorted().collect(joining(",")));
    }

    private static Question readMistake(Question question, String word) {
        List<Mistake> offered = question.type().mistakes(question.withoutSymmetry());
        if (offered.isEmpty()) {
            throw new BadInput("cli.mistake-size");
        }
        // Unlike a click in the window, an option does not switch pruning off: the two together are refused.
        Tactics tactics = question.tactics();
        return question.with(new Tactics(
                tactics.prefix(), tactics.pruning(), Optional.of(Words.oneOf(offered, Mistake::word, word))));
    }
}

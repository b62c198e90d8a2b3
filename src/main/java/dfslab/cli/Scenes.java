package dfslab.cli;

import dfslab.puzzle.Question;
import dfslab.puzzle.Tactics;
import dfslab.scene.Mode;
import dfslab.scene.PaneId;
import dfslab.scene.Place;
import dfslab.scene.Scene;
import dfslab.search.Path;
import dfslab.search.Step;
import dfslab.text.BadInput;
import dfslab.text.InputText;
import dfslab.text.Message;
import dfslab.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Reads a question and a view of it, from the command line or from a scene line. */
public final class Scenes {
    private static final Pattern WORD = Pattern.compile("(?:[^\\s\\h\"“”]++|[\"“”][^\"“”]*+[\"“”])++");

    private Scenes() {}

    public static Scene parse(String line) {
        if (line.chars().filter(c -> "\"“”".indexOf(c) >= 0).count() % 2 == 1) {
            throw new BadInput("scene.quote");
        }
        List<String> words = new ArrayList<>(WORD.matcher(line)
                .results()
                .map(match -> match.group().replaceAll("[\"“”]", ""))
                .toList());
        // A whole "open" command says the same as its scene.
        if (!words.isEmpty() && words.get(0).equals("dfs-lab")) {
            words.remove(0);
        }
        if (words.size() > 1 && words.get(1).equals("open")) {
            words.remove(1);
        }
        PuzzleOptions puzzle = PuzzleOptions.all().stream()
                .filter(each -> !words.isEmpty() && each.name().equals(words.get(0)))
                .findFirst()
                .orElseThrow(() -> new BadInput("scene.no-puzzle", InputText.excerpt(line)));
        CommandSpec command = CommandSpec.create().name("dfs-lab " + puzzle.name() + " open");
        Stream.of(questionOptions(puzzle), placeOptions(), viewOptions())
                .flatMap(List::stream)
                .forEach(command::addOption);
        return scene(
                puzzle,
                new Arguments(Arguments.parse(Arguments.parser(command), words.subList(1, words.size()))),
                note -> {});
    }

    static List<OptionSpec> questionOptions(PuzzleOptions puzzle) {
        List<OptionSpec> options = new ArrayList<>(puzzle.options());
        options.add(Arguments.option("--prefix", "PATH", "Only solutions that begin so, such as 2,4,1 or UR."));
        options.add(Arguments.option(
                "--prune",
                "NAME,...",
                "Pruning rules: seen (lock, cycles), dead-end, cut-off (cycles), trapped (cut)."));
        options.add(Arguments.option("--mistake", "NAME", "Search with a common bug, such as no-unmark."));
        return options;
    }

    static List<OptionSpec> placeOptions() {
        return List.of(
                Arguments.option("--step", "K", "The step with this number."),
                Arguments.option("--solution", "K", "The step that finds this solution."),
                Arguments.option(
                        "--at",
                        "KIND:PATH",
                        "The step that enters, refuses, finds or leaves a path, such as enter:1,2."));
    }

    static List<OptionSpec> viewOptions() {
        return List.of(
                Arguments.option("--mode", "MODE", "watch, try or predict (watch)."),
                Arguments.option(
                        "--show",
                        "PANE,...",
                        "Of code, stack, tree and results (all), and one of big-tree, overview and gallery; or none."));
    }

    static Question question(PuzzleOptions puzzle, Arguments arguments, Consumer<Message> notes) {
        Question question = puzzle.question(arguments, notes);
        Path prefix = arguments.get("--prefix", question.notation()::parse).orElse(Path.EMPTY);
        Set<String> pruning = arguments
                .get(
                        "--prune",
                        text -> Words.items(text).stream()
                                .map(word -> Words.oneOf(question.pruningRules(), word))
                                .collect(Collectors.toSet()))
                .orElse(Set.of());
        String mistake = arguments
                .get("--mistake", word -> {
                    List<String> offered = question.withoutSymmetry().mistakes();
                    if (offered.isEmpty()) {
                        throw new BadInput("cli.mistake-size");
                    }
                    return Words.oneOf(offered, word);
                })
                .orElse("");
        return question.with(new Tactics(prefix, pruning, mistake));
    }

    static Scene scene(PuzzleOptions puzzle, Arguments arguments, Consumer<Message> notes) {
        Question question = question(puzzle, arguments, notes);
        Mode mode = arguments.choice("--mode", Mode.class).orElse(Mode.WATCH);
        Place place = place(mode == Mode.TRY ? question.byHand() : question, arguments);
        return new Scene(
                question, place, mode, arguments.get("--show", Scenes::panes).orElse(PaneId.DEFAULT));
    }

    static Place place(Question question, Arguments arguments) {
        arguments.atMostOneOf("--step", "--solution", "--at");
        return arguments
                .number("--step", 0)
                .<Place>map(Place.AtStep::new)
                .or(() -> arguments.number("--solution", 1).map(Place.AtSolution::new))
                .or(() -> arguments.get("--at", text -> at(question, text)))
                .orElse(Place.start());
    }

    private static Place at(Question question, String text) {
        String[] parts = text.split("[:：]", 2);
        if (parts.length < 2) {
            throw new BadInput("scene.at", InputText.excerpt(text));
        }
        Step.Kind kind =
                Words.parse(Step.Kind.class, Words.oneOf(List.of("enter", "refuse", "found", "leave"), parts[0]));
        Place.At at = new Place.At(kind, question.notation().parse(parts[1]));
        if (at.stepIn(question.puzzle()).isEmpty()) {
            throw new BadInput("scene.no-step", InputText.excerpt(text));
        }
        return at;
    }

    private static Set<PaneId> panes(String text) {
        if (text.equals("none")) {
            return Set.of();
        }
        Set<PaneId> panes = Words.items(text).stream()
                .map(word -> Words.parse(PaneId.class, word))
                .collect(Collectors.toUnmodifiableSet());
        if (panes.stream().filter(PaneId::takesCentre).count() > 1) {
            throw new BadInput("scene.centre");
        }
        return panes;
    }
}

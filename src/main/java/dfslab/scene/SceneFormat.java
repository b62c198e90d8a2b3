package dfslab.scene;

import static java.util.stream.Collectors.joining;

import dfslab.puzzle.Setup;
import dfslab.text.BadInput;
import dfslab.text.InputText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads and writes scenes. A scene line is a command without its verb, and one that is written here stands alone: it never names a file. */
public record SceneFormat(List<PuzzleOptions> puzzles, Arguments.Parser parser) {
    private static final Pattern WORD = Pattern.compile("(?:[^\\s\\h\"“”]++|[\"“”][^\"“”]*+[\"“”])++");
    private static final String PROGRAM = "dfs-lab";
    private static final String VERB = "open";

    public Optional<PuzzleOptions> puzzle(String id) {
        return puzzles.stream().filter(each -> each.type().id().equals(id)).findFirst();
    }

    /** The options that make a question. */
    public static List<Option> questionOptions(PuzzleOptions puzzle) {
        return setupOptions(puzzle).stream().map(StoredOption::option).toList();
    }

    private static List<StoredOption<Setup>> setupOptions(PuzzleOptions puzzle) {
        return Stream.concat(puzzle.options().stream(), TacticsOptions.of(puzzle.type()).stream())
                .toList();
    }

    public static Setup readSetup(PuzzleOptions puzzle, Arguments given) {
        return StoredOption.read(setupOptions(puzzle), Setup.of(puzzle.type().standard()), given);
    }

    public static Scene read(PuzzleOptions puzzle, Arguments given) {
        return StoredOption.read(ViewOptions.stored(), Scene.of(readSetup(puzzle, given)), given);
    }

    /** Whether text is meant as a scene, right or wrong, and not as a puzzle's input. */
    public boolean recognises(String text) {
        return text.strip().matches("(" + PROGRAM + "\\h+)?(" + names("|") + ")(\\h+(" + VERB + "|-).*)?");
    }

    /** Reads a line of the user's own. */
    public Scene parse(String line) {
        return parse(line, InputFiles.anywhere());
    }

    /** Reads a line. This may take long: it can hold a large graph, or name a file. */
    public Scene parse(String line, InputFiles files) {
        if (line.chars().filter(c -> "\"“”".indexOf(c) >= 0).count() % 2 == 1) {
            throw new BadInput("scene.quote");
        }
        List<String> words = new ArrayList<>(WORD.matcher(line)
                .results()
                .map(match -> match.group().replaceAll("[\"“”]", ""))
                .toList());
        // A whole "open" command says the same as its scene.
        if (!words.isEmpty() && words.get(0).equals(PROGRAM)) {
            words.remove(0);
        }
        if (words.size() > 1 && words.get(1).equals(VERB)) {
            words.remove(1);
        }
        PuzzleOptions puzzle = words.stream()
                .findFirst()
                .flatMap(this::puzzle)
                .orElseThrow(() -> new BadInput("scene.no-puzzle", InputText.excerpt(line), names(", ")));
        Map<String, String> values = parser.parse(
                String.join(" ", PROGRAM, puzzle.type().id(), VERB),
                Stream.concat(questionOptions(puzzle).stream(), ViewOptions.ALL.stream())
                        .toList(),
                words.subList(1, words.size()));
        return read(puzzle, new Arguments(values, note -> {}, files));
    }

    /** A line that shows the same without reading a file. It is unchanged if it reads none. */
    public String withoutFiles(String line, InputFiles files) {
        InputFiles ofLine = files.afresh();
        Scene scene = parse(line, ofLine);
        return ofLine.nameRead().isEmpty() ? line : write(scene);
    }

    public String write(Scene scene) {
        String id = scene.question().type().id();
        StringJoiner words = new StringJoiner(" ").add(id);
        StoredOption.write(setupOptions(puzzle(id).orElseThrow()), scene.setup(), words);
        StoredOption.write(ViewOptions.stored(), scene, words);
        return words.toString();
    }

    private String names(String separator) {
        return puzzles.stream().map(each -> each.type().id()).collect(joining(separator));
    }
}

package dfslab.teach.scene;

import static java.util.stream.Collectors.joining;

import dfslab.engine.option.Arguments;
import dfslab.engine.option.Option;
import dfslab.engine.option.StoredOption;
import dfslab.engine.option.TacticsOptions;
import dfslab.engine.option.TextFiles;
import dfslab.engine.problem.Problem;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Patterns;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads and writes scenes. A scene line is a command without its verb, and one that is written here stands alone: it never names a file. */
public record SceneFormat(List<Problem> problems) {
    private static final Pattern WORD = Pattern.compile("(?:[^\\s\\p{Zs}\"“”]++|[\"“”][^\"“”]*+[\"“”])++");
    private static final String PROGRAM = "dfs-lab";
    private static final String VERB = "open";

    /** The problems that have a name on the command line and in scenes. */
    public List<Problem> commands() {
        return problems.stream().filter(Problem::isCommand).toList();
    }

    public Optional<Problem> problem(String command) {
        return commands().stream().filter(each -> each.id().equals(command)).findFirst();
    }

    public Problem ownerOf(Question question) {
        return problems.stream().filter(each -> each.owns(question)).findFirst().orElseThrow();
    }

    /** The options that make a question. */
    public static List<Option> questionOptions(Problem problem) {
        return setupOptions(problem).stream().map(StoredOption::option).toList();
    }

    private static List<StoredOption<Setup>> setupOptions(Problem problem) {
        return Stream.concat(problem.options().stream(), TacticsOptions.of(problem.standard()).stream())
                .toList();
    }

    public static Setup readSetup(Problem problem, Arguments given) {
        return StoredOption.read(setupOptions(problem), Setup.of(problem.standard()), given);
    }

    public static Scene read(Problem problem, Arguments given) {
        return StoredOption.read(ViewOptions.stored(), Scene.of(readSetup(problem, given)), given);
    }

    /** Whether text is meant as a scene, right or wrong, and not as a problem's input. */
    public boolean recognises(String text) {
        return text.strip()
                .matches("(" + PROGRAM + Patterns.SPACE + "+)?(" + names("|") + ")(" + Patterns.SPACE + "+(" + VERB
                        + "|-).*)?");
    }

    /** Reads a line. This may take long: it can hold a large graph, or name a file. */
    public Scene parse(String line, TextFiles files) {
        if (line.chars().filter(c -> "\"“”".indexOf(c) >= 0).count() % 2 == 1) {
            throw new BadInput("scene.quote");
        }
        List<String> words = new ArrayList<>(Patterns.matches(WORD, line)
                .map(match -> match.group().replaceAll("[\"“”]", ""))
                .toList());
        // A whole "open" command says the same as its scene.
        if (!words.isEmpty() && words.get(0).equals(PROGRAM)) {
            words.remove(0);
        }
        if (words.size() > 1 && words.get(1).equals(VERB)) {
            words.remove(1);
        }
        Problem problem = words.stream()
                .findFirst()
                .flatMap(this::problem)
                .orElseThrow(() -> new BadInput("scene.no-puzzle", InputText.excerpt(line), names(", ")));
        List<Option> options = Stream.concat(questionOptions(problem).stream(), ViewOptions.ALL.stream())
                .toList();
        return read(
                problem,
                Arguments.parse(
                        words.subList(1, words.size()), options, String.join(" ", PROGRAM, problem.id(), VERB), files));
    }

    public String write(Scene scene) {
        String id = scene.question().problemId();
        return Stream.of(
                        Stream.of(id),
                        StoredOption.write(setupOptions(problem(id).orElseThrow()), scene.setup()),
                        StoredOption.write(ViewOptions.stored(), scene))
                .flatMap(words -> words)
                .collect(joining(" "));
    }

    private String names(String separator) {
        return commands().stream().map(Problem::id).collect(joining(separator));
    }
}

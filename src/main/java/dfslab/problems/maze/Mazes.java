package dfslab.problems.maze;

import dfslab.engine.control.ProblemControls;
import dfslab.engine.control.ProblemTab;
import dfslab.engine.graph.Goal;
import dfslab.engine.option.Arguments;
import dfslab.engine.option.Option;
import dfslab.engine.option.OptionControl;
import dfslab.engine.option.StoredOption;
import dfslab.engine.problem.HasReports;
import dfslab.engine.problem.Reading;
import dfslab.engine.problem.ReadsInput;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import dfslab.engine.question.Tactics;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Message;
import dfslab.engine.text.Size;
import dfslab.engine.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** Routes through a maze, and flood fill. */
public final class Mazes implements ReadsInput, HasReports {
    private static final Option FILE =
            new Option("--file", "FILE", "A map: # is a wall, S the start and T the end; or the digits 0 and 1.");
    private static final Option ROWS = new Option("--rows", "ROW,...", "The same on one line, such as S..,.#.,..T.");
    private static final Option SIZE = new Option(
            "--size",
            "N|RxC",
            "An open board, up to " + Maze.LARGEST + "x" + Maze.LARGEST + ", from its top left to its bottom right.");
    private static final Option GOAL =
            new Option("--goal", "NAME", "simple-path, path (through every cell) or visit (flood fill) (simple-path).");
    private static final Option FOREST =
            Option.flag("--forest", "A flood fill goes on to each further region, in reading order.");
    private static final Option NEIGHBOURS =
            new Option("--neighbours", "4|8", "With 8, a flood fill also goes diagonally (4).");
    private static final String VISIT = "visit";
    private static final List<String> GOALS = List.of("simple-path", "path", VISIT);

    @Override
    public Question standard() {
        return MazeRoutes.DEFAULT;
    }

    @Override
    public List<StoredOption<Setup>> options() {
        StoredOption<MazeQuestion> goal = StoredOption.of(
                        GOAL,
                        Mazes::withGoal,
                        (MazeQuestion question) ->
                                Optional.of(goalOf(question)).filter(word -> !word.equals(GOALS.get(0))))
                .withMenu(
                        "maze.goal",
                        Mazes::goalOf,
                        question -> GOALS.stream()
                                .map(word -> new OptionControl.Choice(word, Message.of("maze.goal." + word)))
                                .toList());
        StoredOption<MazeQuestion> forest = ofFill(
                FOREST, (fill, none) -> fill.withForest(true), fill -> StoredOption.unless(!fill.isForest(), () -> ""));
        StoredOption<MazeQuestion> neighbours = ofFill(
                NEIGHBOURS,
                (fill, word) -> fill.with(
                        Words.oneOf(List.of(Compass.values()), compass -> Integer.toString(compass.size()), word)),
                fill -> StoredOption.unless(
                        fill.compass() == Compass.FOUR,
                        () -> Integer.toString(fill.compass().size())));
        StoredOption<MazeQuestion> size = new StoredOption<MazeQuestion>(
                SIZE,
                Mazes::readMap,
                question -> StoredOption.unless(
                        !question.maze().isOpenBoard(), question.maze().size()::toString));
        StoredOption<MazeQuestion> rows = new StoredOption<>(
                ROWS,
                (question, given) -> question,
                question -> StoredOption.unless(
                        question.maze().isOpenBoard() || question.maze().equals(MazeRoutes.DEFAULT.maze()),
                        question.maze()::text));
        return Stream.of(
                        goal,
                        size,
                        rows,
                        forest,
                        neighbours,
                        StoredOption.<MazeQuestion>helper(FILE),
                        StoredOption.<MazeQuestion>helper(Arguments.ENCODING))
                .map(option -> StoredOption.ofQuestion(MazeQuestion.class, option))
                .toList();
    }

    private static String goalOf(MazeQuestion question) {
        return question instanceof MazeRoutes routes ? Words.of(routes.goal()) : VISIT;
    }

    private static MazeQuestion withGoal(MazeQuestion question, String word) {
        String goal = Words.oneOf(GOALS, word);
        if (goal.equals(VISIT)) {
            return question instanceof FloodFill ? question : FloodFill.of(question.maze());
        }
        Goal.Kind kind = Words.parse(Goal.Kind.class, goal);
        return question instanceof MazeRoutes routes
                ? routes.with(kind)
                : new MazeRoutes(question.maze(), kind, Tactics.NONE);
    }

    /** An option that only a flood fill has. */
    private static StoredOption<MazeQuestion> ofFill(
            Option option,
            BiFunction<FloodFill, String, FloodFill> reader,
            Function<FloodFill, Optional<String>> writer) {
        return new StoredOption<>(
                option,
                (question, given) -> {
                    if (given.has(option) && !(question instanceof FloodFill)) {
                        throw new BadInput("cli.only-with", option.name(), GOAL.name() + " " + VISIT);
                    }
                    return given.<MazeQuestion>get(option, text -> reader.apply((FloodFill) question, text))
                            .orElse(question);
                },
                question -> question instanceof FloodFill fill ? writer.apply(fill) : Optional.empty());
    }

    @Override
    public List<String> reports(Question question) {
        return question instanceof FloodFill ? List.of("components") : List.of();
    }

    @Override
    public List<String> report(Question question, String name) {
        return ((FloodFill) question).components();
    }

    private static MazeQuestion readMap(MazeQuestion question, Arguments given) {
        given.atMostOneOf(FILE, ROWS, SIZE);
        return given.text(FILE)
                .map(name -> given.files().read(name, given, Mazes::cellsIn, MapReader::read))
                .or(() -> given.get(
                        ROWS,
                        text -> MapReader.read(
                                text.contains("[")
                                        ? text
                                        : InputText.plain(text).replace(',', '\n'))))
                .or(() -> given.get(SIZE, text -> Maze.open(Size.parse(text))))
                .map(question::on)
                .orElse(question);
    }

    private static String cellsIn(String text) {
        return InputText.plain(text).replaceAll("[^\\p{Graph}\\n]", "");
    }

    @Override
    public Object meaningOf(String text, String fileName) {
        return cellsIn(text);
    }

    @Override
    public boolean mayOwn(String text) {
        return MapReader.isMap(text) || MapReader.isBinary(text);
    }

    @Override
    public boolean claims(String text) {
        return MapReader.isMap(text);
    }

    @Override
    public Reading read(String text, String fileName, Question shown) {
        Maze maze = InputText.parse(text, fileName, MapReader::read);
        MazeQuestion before = (MazeQuestion) shown;
        boolean hasEnd = maze.end() != Maze.NONE;
        Message summary = Message.of(
                "maze.read",
                maze.size().label(),
                maze.cells().length() - maze.openCells().count(),
                maze.nameOf(maze.start()));
        return new Reading.Questions(
                List.of(hasEnd || !goalOf(before).equals(GOALS.get(0)) ? before.on(maze) : FloodFill.of(maze)),
                summary.then(
                        hasEnd
                                ? Message.of("maze.read-end", maze.nameOf(maze.end()))
                                : Message.of("maze.read-no-end")));
    }

    @Override
    public ProblemControls controls(ProblemTab tab) {
        return new MazeControls(options(), tab);
    }

    @Override
    public String summary() {
        return "Routes through a maze, and flood fill.";
    }

    @Override
    public String example() {
        return "--rows S...,.#..,...T";
    }
}

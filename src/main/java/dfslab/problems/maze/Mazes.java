package dfslab.problems.maze;

import dfslab.engine.control.ProblemControls;
import dfslab.engine.control.ProblemTab;
import dfslab.engine.graph.Goal;
import dfslab.engine.option.Arguments;
import dfslab.engine.option.Option;
import dfslab.engine.option.OptionControl;
import dfslab.engine.option.StoredOption;
import dfslab.engine.problem.Reading;
import dfslab.engine.problem.ReadsInput;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Message;
import dfslab.engine.text.Size;
import dfslab.engine.text.Words;
import java.util.List;
import java.util.stream.Stream;

/** Routes through a maze, and flood fill. */
public final class Mazes implements ReadsInput {
    private static final Option FILE =
            new Option("--file", "FILE", "A map: # is a wall, S the start and T the end; or the digits 0 and 1.");
    private static final Option ROWS = new Option("--rows", "ROW,...", "The same on one line, such as S..,.#.,..T.");
    private static final Option SIZE = new Option(
            "--size",
            "N|RxC",
            "An open board, up to " + Maze.LARGEST + "x" + Maze.LARGEST + ", from its top left to its bottom right.");
    private static final Option GOAL =
            new Option("--goal", "NAME", "simple-path, path (through every cell) or visit (flood fill) (simple-path).");
    private static final List<Goal.Kind> GOALS = List.of(Goal.Kind.SIMPLE_PATH, Goal.Kind.PATH, Goal.Kind.VISIT);

    @Override
    public Question standard() {
        return MazeQuestion.DEFAULT;
    }

    @Override
    public List<StoredOption<Setup>> options() {
        StoredOption<MazeQuestion> goal = StoredOption.<MazeQuestion>of(
                        GOAL,
                        (question, word) -> question.with(Words.oneOf(GOALS, Words::of, word)),
                        question -> StoredOption.unless(
                                question.goal() == Goal.Kind.SIMPLE_PATH, () -> Words.of(question.goal())))
                .withMenu(
                        "maze.goal",
                        question -> Words.of(question.goal()),
                        question -> GOALS.stream()
                                .map(kind -> new OptionControl.Choice(
                                        Words.of(kind), Message.of("maze.goal." + Words.of(kind))))
                                .toList());
        StoredOption<MazeQuestion> size = new StoredOption<MazeQuestion>(
                SIZE,
                Mazes::readMap,
                question -> StoredOption.unless(
                        !question.maze().isOpenBoard(), question.maze().size()::toString));
        StoredOption<MazeQuestion> rows = new StoredOption<>(
                ROWS,
                (question, given) -> question,
                question -> StoredOption.unless(
                        question.maze().isOpenBoard() || question.maze().equals(MazeQuestion.DEFAULT.maze()),
                        question.maze()::text));
        return Stream.of(
                        goal,
                        size,
                        rows,
                        StoredOption.<MazeQuestion>helper(FILE),
                        StoredOption.<MazeQuestion>helper(Arguments.ENCODING))
                .map(option -> StoredOption.ofQuestion(MazeQuestion.class, option))
                .toList();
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
                List.of((hasEnd || before.goal() == Goal.Kind.PATH ? before : before.with(Goal.Kind.VISIT)).on(maze)),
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

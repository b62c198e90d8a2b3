package dfslab;

import static java.nio.charset.StandardCharsets.UTF_8;

import dfslab.app.App;
import dfslab.app.Puzzle;
import dfslab.cli.Terminal;
import dfslab.puzzle.Drawing;
import dfslab.puzzle.Question;
import dfslab.puzzle.Setup;
import dfslab.puzzle.Solver;
import dfslab.scene.SceneFormat;
import dfslab.search.Path;
import dfslab.search.Position;
import dfslab.search.Progress;
import dfslab.search.SearchRoot;
import dfslab.search.Step;
import dfslab.search.Walk;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The sample files, and the searches and commands that many tests run. */
public final class Samples {
    public static final App APP = new App(Puzzle.ALL);
    public static final SceneFormat SCENES = APP.scenes();
    /** The app with one more line in its registry. */
    public static final App WITH_QUEENS =
            new App(Stream.concat(Puzzle.ALL.stream(), Stream.of(Queens.PUZZLE)).toList());

    private Samples() {}

    public record Result(int code, String out, String err) {}

    public static String text(String name) {
        try (InputStream in = Samples.class.getResourceAsStream("/samples/" + name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Question question(String scene) {
        return Samples.SCENES.parse(scene).question();
    }

    public static Drawing drawing(Question question) {
        return Setup.of(question).draw();
    }

    public static BigInteger count(Question question) {
        return Solver.count(question, Progress.NONE);
    }

    public static List<Position> positions(SearchRoot root) {
        return Stream.iterate(Position.start(root), Objects::nonNull, Position::next)
                .toList();
    }

    /** The solutions of the plain walk, with no census and no shortcut. */
    public static List<Path> solutions(Question question) {
        return Stream.iterate(Step.ready(question.root()), Objects::nonNull, Walk::next)
                .filter(step -> step.kind() == Step.Kind.FOUND)
                .map(Step::path)
                .toList();
    }

    /** Runs a command line whose words are separated by spaces; any further words are added whole. */
    public static Result run(String line, Object... more) {
        return run(new byte[0], line, more);
    }

    public static Result run(byte[] input, String line, Object... more) {
        return run(APP, input, line, more);
    }

    public static Result run(App app, byte[] input, String line, Object... more) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        List<String> words = Stream.concat(
                        Arrays.stream(line.split(" ", -1)), Arrays.stream(more).map(Object::toString))
                .toList();
        int code = app.run(words, new Terminal(new ByteArrayInputStream(input), out, err, false));
        return new Result(code, out.toString(UTF_8), err.toString(UTF_8));
    }
}

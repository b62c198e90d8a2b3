package dfslab;

import static java.nio.charset.StandardCharsets.UTF_8;

import dfslab.cli.Commands;
import dfslab.cli.Scenes;
import dfslab.cli.Terminal;
import dfslab.puzzle.Question;
import dfslab.search.Path;
import dfslab.search.Position;
import dfslab.search.Puzzle;
import dfslab.search.Step;
import dfslab.search.Walk;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The sample files, and the searches and commands that many tests run. */
public final class Samples {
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
        return Scenes.parse(scene).question();
    }

    public static List<Position> positions(Puzzle puzzle) {
        return Stream.iterate(Position.start(puzzle), Objects::nonNull, Position::next)
                .toList();
    }

    /** The solutions of the plain walk, with no census and no shortcut. */
    public static List<Path> solutions(Question question) {
        return Stream.iterate(Step.ready(question.puzzle()), Objects::nonNull, Walk::next)
                .filter(step -> step.kind() == Step.Kind.FOUND)
                .map(Step::path)
                .toList();
    }

    /** Runs a command line whose words are separated by spaces; any further words are added whole. */
    public static Result run(String line, Object... more) {
        return run(new byte[0], line, more);
    }

    public static Result run(byte[] input, String line, Object... more) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        List<String> words = Stream.concat(
                        Arrays.stream(line.split(" ", -1)), Arrays.stream(more).map(Object::toString))
                .toList();
        int code = Commands.run(words, new Terminal(new ByteArrayInputStream(input), out, err, false));
        return new Result(code, out.toString(UTF_8), err.toString(UTF_8));
    }
}

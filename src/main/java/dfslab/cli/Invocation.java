package dfslab.cli;

import dfslab.puzzle.Question;
import dfslab.scene.Arguments;
import dfslab.scene.PuzzleOptions;
import dfslab.scene.Scene;
import dfslab.scene.SceneFormat;
import dfslab.search.Progress;
import dfslab.text.Failure;
import dfslab.text.FileBatch;
import dfslab.text.InputText;
import dfslab.text.Language;
import dfslab.text.Message;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;

/**
 * One run of a verb.
 *
 * @param files the arguments that are no options
 */
record Invocation(
        Commands commands,
        PuzzleOptions puzzle,
        Arguments arguments,
        List<String> files,
        Language language,
        Terminal terminal) {
    Question question() {
        return SceneFormat.readSetup(puzzle, arguments).question();
    }

    Scene scene() {
        return SceneFormat.read(puzzle, arguments);
    }

    /** The file at an index, or {@code -} for standard input. */
    String file(int index) {
        return index < files.size() ? files.get(index) : "-";
    }

    /** Hands a contest's input or output to a parser. It comes from a file, or for {@code -} from standard input. */
    <T> T read(String file, Function<String, T> parser) {
        return read(file, InputText::digitsIn, parser);
    }

    <T> T read(String file, Function<String, ?> meaning, Function<String, T> parser) {
        return file.equals("-")
                ? arguments.parse(terminal.readInput(arguments.encoding()), "", meaning, parser)
                : arguments.parse(arguments.open(file), file, meaning, parser);
    }

    /**
     * Checks files that the user has not named, before the work of making them.
     *
     * @return whether they may replace existing ones
     */
    boolean mayReplace(List<java.nio.file.Path> unnamed) {
        unnamed.forEach(arguments.files()::checkIsNoInput);
        List<java.nio.file.Path> taken =
                unnamed.stream().filter(FileBatch::isTaken).toList();
        if (!taken.isEmpty() && !arguments.has(Verb.FORCE)) {
            throw new Failure(
                    taken.size() == 1 ? "cli.would-replace" : "cli.would-replace-many",
                    taken.get(0).toString(),
                    Verb.FORCE.name(),
                    taken.size());
        }
        return arguments.has(Verb.FORCE);
    }

    Progress progress() {
        return terminal::progress;
    }

    void note(Message note) {
        arguments.notes().accept(note);
    }

    long from() {
        return arguments.number(Verb.FROM, 1).orElse(1L);
    }

    BigInteger firstResult() {
        return arguments.ordinal(Verb.FROM).orElse(BigInteger.ONE);
    }

    long limit() {
        return arguments.number(Verb.LIMIT, 0).orElse(Long.MAX_VALUE);
    }
}

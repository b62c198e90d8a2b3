package dfslab.cli;

import dfslab.puzzle.Question;
import dfslab.scene.Arguments;
import dfslab.scene.PuzzleOptions;
import dfslab.scene.Scene;
import dfslab.scene.SceneFormat;
import dfslab.search.Progress;
import dfslab.text.Language;
import dfslab.text.Message;
import java.math.BigInteger;
import java.util.List;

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

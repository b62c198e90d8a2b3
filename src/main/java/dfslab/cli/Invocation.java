package dfslab.cli;

import dfslab.puzzle.Question;
import dfslab.search.Progress;
import dfslab.text.Message;

/** One run of a verb. */
record Invocation(PuzzleOptions puzzle, Arguments arguments, Terminal terminal) {
    Question question() {
        return Scenes.question(puzzle, arguments, this::note);
    }

    Progress progress() {
        return terminal::progress;
    }

    void note(Message note) {
        terminal.note(arguments.language().say("cli.note", note));
    }

    long from() {
        return arguments.number("--from", 1).orElse(1L);
    }

    long limit() {
        return arguments.number("--limit", 0).orElse(Long.MAX_VALUE);
    }
}

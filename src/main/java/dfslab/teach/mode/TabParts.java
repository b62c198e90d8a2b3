package dfslab.teach.mode;

import dfslab.engine.question.Board;
import dfslab.engine.question.Question;
import dfslab.engine.work.Scope;

/** The parts of a tab that an activity works with. They outlast it, and none of them is the tab itself. */
public record TabParts(
        Editor editor,
        Counts counts,
        Panes panes,
        Playback playback,
        BoardMotion motion,
        ResultTour tour,
        BugHunt bugHunt) {
    static TabParts of(ModeSwitch modes, Editor editor, Panes panes, Scope scope, Host host) {
        Counts counts = new Counts(scope, () -> panes.staging().hidden());
        Playback playback = new Playback(modes, panes, counts, host);
        BoardMotion motion = new BoardMotion(modes, playback, host);
        return new TabParts(
                editor,
                counts,
                panes,
                playback,
                motion,
                new ResultTour(modes, panes, counts, playback, motion),
                new BugHunt(modes, editor, counts, panes, playback, host));
    }

    Question question() {
        return editor.question();
    }

    Board board() {
        return editor.board();
    }
}

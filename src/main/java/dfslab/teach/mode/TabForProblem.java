package dfslab.teach.mode;

import dfslab.engine.control.FrontEnd;
import dfslab.engine.control.ProblemTab;
import dfslab.engine.question.Board;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import dfslab.engine.search.Path;
import dfslab.engine.text.Failure;
import dfslab.engine.work.Answer;
import dfslab.engine.work.Answers;
import dfslab.engine.work.Urgency;
import dfslab.engine.work.Work;
import dfslab.teach.exercise.Attempt;
import dfslab.teach.scene.Mode;
import java.math.BigInteger;
import java.util.Optional;
import java.util.Random;

/** A tab as its problem's controls see it. */
record TabForProblem(ModeSwitch modes, TabParts parts, Host host, FrontEnd frontEnd) implements ProblemTab {
    @Override
    public Setup setup() {
        return parts.editor().setup();
    }

    @Override
    public Board board() {
        return parts.board();
    }

    @Override
    public void change(Setup setup) {
        parts.editor().change(setup);
    }

    @Override
    public void preview(Setup setup) {
        parts.editor().preview(setup);
    }

    @Override
    public void replace(Setup setup) {
        parts.editor().change(setup, Origin.unnamed());
    }

    @Override
    public void load(Work<Setup> setup) {
        parts.editor().load(Origin.unnamed(), setup);
    }

    @Override
    public Answer<BigInteger> count(Question question, Urgency urgency) {
        return parts.counts().of(question, urgency);
    }

    @Override
    public <T> Optional<T> figure(Answers.Request<T> request, Urgency urgency) {
        return parts.counts().answers().get(request, urgency).value();
    }

    @Override
    public boolean hidesAnswers() {
        return parts.panes().staging().hidden();
    }

    @Override
    public boolean takesMoves() {
        return modes.activity() instanceof TakesMoves;
    }

    @Override
    public boolean editsBoard() {
        return parts.panes().editsBoard();
    }

    @Override
    public void setEditsBoard(boolean on) {
        if (on && !editsBoard()) {
            modes.setMode(Mode.EXPLORE);
            modes.activity().restart();
        }
        parts.panes().setEditsBoard(on);
    }

    @Override
    public void turnSolution() {
        parts.tour().turnNearest();
    }

    @Override
    public void showImages() {
        parts.tour().showImages();
    }

    /** Without a count there is no drawing a solution at random, and so no telling that an opening can be finished. */
    @Override
    public boolean canDealChallenge() {
        return question().hasSolutions()
                && parts.counts()
                        .unseen(question().withPrefix(Path.EMPTY).withoutMistake(), Urgency.CAPTION)
                        .value()
                        .filter(count -> count.signum() > 0)
                        .isPresent();
    }

    @Override
    public void dealChallenge() {
        modes.setMode(Mode.TRY);
        parts.panes().restage(staging -> staging.withHidden(true));
        Setup setup = setup();
        Question asked = question().withoutSymmetry();
        parts.editor()
                .load(
                        parts.editor().origin(),
                        progress -> setup.with(asked.withPrefix(
                                Attempt.challenge(asked, new Random(), progress).orElse(Path.EMPTY))));
    }

    @Override
    public void redraw() {
        host.changed();
    }

    @Override
    public void complain(Failure failure) {
        host.notices().complain(failure);
    }
}

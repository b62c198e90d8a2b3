package dfslab.engine.control;

import dfslab.engine.question.Board;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import dfslab.engine.search.Coverage;
import dfslab.engine.text.Failure;
import dfslab.engine.text.Numbers;
import dfslab.engine.work.Answer;
import dfslab.engine.work.Answers;
import dfslab.engine.work.Urgency;
import dfslab.engine.work.Work;
import java.math.BigInteger;
import java.util.Optional;

/** What a problem's controls and gestures may read of their tab, and do to it. Every change can be undone. */
public interface ProblemTab {
    Setup setup();

    default Question question() {
        return setup().question();
    }

    Board board();

    /** Edits the board, or changes the question about it. */
    void change(Setup setup);

    default void ask(Question question) {
        change(setup().with(question));
    }

    /** Shows a setup without making it a step to undo, as in the middle of a drag. */
    void preview(Setup setup);

    /** Changes to another board, and leaves the present one in the user's list as it is. */
    void replace(Setup setup);

    /** The same for a board that takes time to make. */
    void load(Work<Setup> setup);

    /** A count to show, unless the answers are hidden. Ask in every frame that shows it: work that nobody asks for is stopped. */
    Answer<BigInteger> count(Question question, Urgency urgency);

    /** The number of calls in a search, as text. */
    static String callsIn(Coverage search) {
        long calls = search.reached().calls();
        return (search.isWhole() ? "" : "> ")
                + (calls < 10_000_000_000L ? Numbers.grouped(calls) : Numbers.brief(calls));
    }

    /** Any other figure, on the same terms as a count. */
    <T> Optional<T> figure(Answers.Request<T> request, Urgency urgency);

    boolean hidesAnswers();

    /** Whether a click on the board is a move, as in Try it. */
    boolean takesMoves();

    /** Whether a click on the board changes the board itself, and not its marks. */
    boolean editsBoard();

    void setEditsBoard(boolean on);

    /** Plays {@link HasImages#turning} on the solution that is nearest to the present step. */
    void turnSolution();

    /** Shows a solution beside its {@link HasImages#images}. */
    void showImages();

    boolean canDealChallenge();

    /** Begins Try it with the opening of a random solution. */
    void dealChallenge();

    /** Asks for a new frame. */
    void redraw();

    void complain(Failure failure);

    FrontEnd frontEnd();
}

package dfslab.teach.mode;

import dfslab.engine.question.SearchSource;
import dfslab.engine.search.Position;
import dfslab.engine.search.Step;
import dfslab.engine.solve.Place;
import dfslab.engine.text.Message;
import dfslab.teach.figure.CodeView;
import java.util.List;
import java.util.Optional;

/** A recorded program, as the source of a tab's search. It never runs anything. */
public interface Replay extends SearchSource {
    Message title();

    /** What came of the run, in a sentence. */
    Message outcome();

    /** False while there is nothing to step through. */
    boolean hasCalls();

    /** Empty until there is a program. */
    Optional<CodeView> code();

    /** The step that shows what has gone wrong, if anything has. */
    Optional<Place> evidence();

    Message sentence(Position position);

    /** Whether a step is an illegal move, or lies beyond one. */
    boolean isWrong(Step step);

    /** The last lines that the program has printed by a step. */
    List<String> printedBy(Step step);
}

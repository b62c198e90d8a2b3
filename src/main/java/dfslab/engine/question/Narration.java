package dfslab.engine.question;

import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.search.Position;
import dfslab.engine.search.Step;
import dfslab.engine.search.Walk;
import dfslab.engine.text.Message;
import java.math.BigInteger;
import java.util.Optional;

/** The one sentence for a step, from a problem's own sentences and those that all problems share. */
public final class Narration {
    private static final int MOST_LETTERS = 110;

    private Narration() {}

    /**
     * The sentence for a position, which numbers a solution.
     *
     * @param count the number of solutions in all, if it is known
     */
    static Message of(Question question, Position position, Optional<BigInteger> count) {
        Step step = position.step();
        BigInteger found = position.found();

        if (Walk.next(step) == null) {
            return position.isNumbered()
                    ? Message.of("tell.end", found, position.number())
                    : Message.of("tell.end-unnumbered", found);
        }
        if (step.kind() != Step.Kind.FOUND) {
            return of(question, step);
        }
        Message noun = question.narrator().noun();
        return of(question, step)
                .then(count.map(all -> Message.of("tell.number-of", noun, found, all))
                        .orElse(Message.of("tell.number", noun, found)));
    }

    /** A solution shown for itself, with its number. */
    public static Message ofResult(Question question, Path path, BigInteger number, Optional<BigInteger> count) {

        Message noun = question.narrator().noun();
        String text = shortened(question.notation().solution(path));
        return count.map(all -> Message.of("explore.solution-of", noun, number, all, text))
                .orElse(Message.of("explore.solution", noun, number, text));
    }

    /** Neighbouring solutions differ near their ends, so it is the middle that goes. */
    private static String shortened(String path) {
        if (path.length() <= MOST_LETTERS) {
            return path;
        }
        return path.substring(0, MOST_LETTERS / 6).replaceFirst(" \\S*$", "") + " … "
                + path.substring(path.length() - MOST_LETTERS * 2 / 3).replaceFirst("^\\S* ", "");
    }

    static Message of(Question question, Step step) {
        Narrator narrator = question.narrator();
        return switch (step.kind()) {
            case READY -> narrator.ready();
            case ENTER -> narrator.entered(step.call());
            case REFUSE -> narrator.refused(step);
            case FOUND -> narrator.found(step.path());
            case LEAVE -> narrator.left(step).orElseGet(() -> left(question, step));
        };
    }

    /** What comes of trying any move, even one that is no candidate. */
    public static Message ofAttempt(Question question, Call call, int move) {
        return Walk.tryMove(call, move)
                .map(step -> of(question, step))
                .orElseGet(() -> question.narrator().noSuchMove(call.path(), move));
    }

    /** Why the last move of a path is refused as visited: it is on the path, or a faulty search left its mark behind. */
    public static Message whyVisited(Path path, Notation notation) {
        return Message.of(
                path.withoutLast().contains(path.last()) ? "why.visited" : "why.still-marked",
                notation.move(path.last()));
    }

    private static Message left(Question question, Step step) {
        if (step.call().caller() == null) {
            return Message.of("tell.all-tried");
        }
        String move = question.nameOf(step.path().withoutLast(), step.path().last());
        if (question.tactics().mystery()) {
            return Message.of("tell.returns", move);
        }
        if (question.tactics().makes(Mistake.Common.NO_UNMARK)) {
            return Message.of("tell.left-marked", move);
        }
        if (step.isDeadEnd()) {
            return Message.of("tell.dead-end", move);
        }
        return Message.of(step.call().state().candidateCount() == 0 ? "tell.left-finished" : "tell.left", move);
    }
}

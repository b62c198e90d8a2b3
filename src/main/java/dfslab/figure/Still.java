package dfslab.figure;

import dfslab.picture.Box;
import dfslab.picture.Picture;
import dfslab.picture.Point;
import dfslab.picture.Polyline;
import dfslab.picture.Role;
import dfslab.picture.Sketch;
import dfslab.puzzle.Drawing;
import dfslab.puzzle.MarkedDrawing;
import dfslab.puzzle.MarkedQuestion;
import dfslab.puzzle.Moment;
import dfslab.puzzle.Narration;
import dfslab.puzzle.Question;
import dfslab.puzzle.Usage;
import dfslab.search.Position;
import dfslab.search.Progress;
import dfslab.search.Step;
import dfslab.text.BadInput;
import dfslab.text.Message;
import java.math.BigInteger;
import java.util.Optional;

/**
 * One instant of a search, with all that a figure of it needs.
 *
 * @param board the board as it is shown, which may be in mid-animation
 * @param number the step's number, for the overview
 */
public record Still(Question question, Step step, long number, Picture board, Message sentence) {
    public static Still of(Question question, Drawing drawing, Position position, Optional<BigInteger> count) {
        Step step = position.step();
        Message sentence =
                step.kind() == Step.Kind.READY ? Message.verbatim("") : Narration.of(question, position, count);
        return new Still(question, step, position.number(), drawing.board(Moment.of(step, 1)), sentence);
    }

    /** The board at rest, with each line as thick as its share of the solutions that a mark would choose among. */
    public static Still ofUsage(Question question, Drawing drawing, Progress progress) {
        if (question instanceof MarkedQuestion marked && drawing instanceof MarkedDrawing board) {
            return ofUsage(question, board, Usage.of(marked.asMarked(), progress));
        }
        throw new BadInput("usage.no-edges");
    }

    public static Still ofUsage(Question question, MarkedDrawing drawing, Usage usage) {
        Step ready = Step.ready(question.root());
        return new Still(question, ready, 0, drawing.usage(usage, Moment.of(ready, 1)), legend(question, usage));
    }

    public static Message legend(Question question, Usage usage) {
        Message legend = Message.of("usage.legend");
        return question instanceof MarkedQuestion marked && usage.forcesBeyond(marked)
                ? legend.then(Message.of("usage.forced"))
                : legend;
    }

    public Still withBoard(Picture other) {
        return new Still(question, step, number, other, sentence);
    }

    public Still saying(Message other) {
        return new Still(question, step, number, board, other);
    }

    /** The path beside those that count as the same, in place of the board. */
    public Still withImages(Drawing drawing, double fraction) {
        return withBoard(drawing.images(step.call().path(), fraction).orElseThrow(() -> new BadInput("images.none")));
    }

    /** The mark before a step's sentence, which tells its kind by shape as well as by colour. */
    public static void mark(Sketch sketch, Step.Kind kind, Point at, double size) {
        switch (kind) {
            case ENTER -> sketch.disc(at, size, Role.PATH);
            case FOUND -> sketch.diamond(at, 1.15 * size, Role.FOUND);
            case REFUSE -> sketch.block(Box.around(at, 0.85 * size), 0, Role.REFUSED);
            case LEAVE -> sketch.arrow(Polyline.straight(at.plus(1, 0), at.plus(-1, 0)), 0.5, size, Role.MUTED);
            case READY -> sketch.ring(at, 0.8 * size, Role.MUTED, size / 3);
        }
    }
}

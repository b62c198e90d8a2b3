package dfslab.teach.figure;

import dfslab.engine.picture.Picture;
import dfslab.engine.question.Drawing;
import dfslab.engine.question.Foldable;
import dfslab.engine.question.Moment;
import dfslab.engine.question.Question;
import dfslab.engine.question.Search;
import dfslab.engine.search.Path;
import dfslab.engine.search.Position;
import dfslab.engine.search.Progress;
import dfslab.engine.solve.Results;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Message;
import dfslab.engine.traversal.Traversal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.IntFunction;

/** The pictures of an export, all of one size and drawn as they are asked for. A still or a sheet has just one. */
public record Storyboard(int length, IntFunction<Picture> pictures) {
    public static final int MOST_FRAMES = 2_000;

    private static final int FRAMES_PER_MOVE = 4;
    private static final int FOLD_FRAMES = 80;
    private static final int IMAGE_FRAMES = 60;

    private static Storyboard of(Picture picture) {
        return new Storyboard(1, index -> picture);
    }

    public static Storyboard ofStill(Composer composer, Still still) {
        return of(composer.framing(still.step()).compose(still));
    }

    /** One frame for each step, up to the given one or the end of the search. */
    public static Storyboard ofSteps(
            Composer composer, Search search, Drawing drawing, Position first, long last, Optional<BigInteger> count) {
        List<Position> positions = new ArrayList<>();
        for (Position position = first; position != null && position.number() <= last; position = position.next()) {
            if (positions.size() == MOST_FRAMES) {
                throw new BadInput(
                        "export.too-many-frames",
                        MOST_FRAMES,
                        first.number() + "-" + (first.number() + MOST_FRAMES - 1));
            }
            positions.add(position);
        }

        Composer framed = composer.framing(positions.stream()
                .map(Position::step)
                .max(Comparator.comparingInt(step -> step.call().depth()))
                .orElse(first.step()));
        return new Storyboard(
                positions.size(), index -> framed.compose(Still.of(search, drawing, positions.get(index), count)));
    }

    /** A solution being drawn move by move. */
    public static Storyboard ofSolution(Composer composer, Drawing drawing, Still solution) {
        Path path = solution.step().path();
        // The sentence of a traversal tells its result, which is true only of the last frame.
        Still shown = solution.search() instanceof Traversal ? solution.saying(Message.verbatim("")) : solution;
        int frames =
                Math.min(MOST_FRAMES, FRAMES_PER_MOVE * Math.max(path.length() + 1, (int) (3 * drawing.pace() - 3)));
        return new Storyboard(
                frames, index -> composer.compose(shown.withBoard(drawing.solution(path, (index + 1.0) / frames))));
    }

    /** The board folding into its solid and opening out again, with a rest at either end. */
    public static Storyboard ofFold(Composer composer, Drawing drawing, Still still) {
        DoubleFunction<Drawing> folds = Foldable.foldingOf(drawing).orElseThrow(() -> new BadInput("fold.none"));
        return new Storyboard(FOLD_FRAMES, index -> {
            double there = 1 - Math.abs(1 - 2.0 * index / FOLD_FRAMES);
            Drawing folded = folds.apply(Math.max(0, Math.min(1, 1.5 * there - 0.2)));
            return composer.compose(still.withBoard(folded.board(Moment.of(still.step(), 1))));
        });
    }

    /** A solution's images turning out of it, with a rest at the end. */
    public static Storyboard ofImages(Composer composer, Drawing drawing, Still still) {
        return new Storyboard(
                IMAGE_FRAMES,
                index -> composer.compose(still.withImages(drawing, Math.min(1, 1.5 * index / IMAGE_FRAMES))));
    }

    /** A contact sheet of at most {@code limit} solutions, from the given number on. */
    public static Storyboard ofSheet(
            Composer composer, Question question, Drawing drawing, BigInteger from, long limit, Progress progress) {
        Results results = new Results(question, progress);
        List<ResultFigure> tiles = new ArrayList<>();
        for (BigInteger number = from; tiles.size() < limit; number = number.add(BigInteger.ONE)) {
            Path path = results.get(number);
            if (path == null) {
                break;
            }
            if (tiles.size() == Composer.MOST_PER_SHEET) {
                throw new BadInput("export.too-many-results", Composer.MOST_PER_SHEET, from.toString());
            }
            tiles.add(ResultFigure.of(number, path, drawing, question.notation()));
        }
        if (tiles.isEmpty()) {
            throw new BadInput("export.no-results", from);
        }
        return of(composer.sheet(tiles));
    }

    /** The usual caption: the problem and, where it is known, the count. */
    public static Message captionOf(Question question, Optional<BigInteger> count, Optional<BigInteger> whole) {
        if (count.isEmpty() || whole.isEmpty() || !question.hasSolutions()) {
            return question.title();
        }

        Message things = question.tactics().isFaulty()
                ? Message.of("export.caption-faulty", question.mistakeTitle().orElseThrow())
                : question.narrator().countCaption(count.get(), whole.get());
        return Message.of("export.caption", question.title(), count.get(), things);
    }
}

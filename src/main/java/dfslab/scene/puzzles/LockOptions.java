package dfslab.scene.puzzles;

import static java.util.stream.Collectors.joining;

import dfslab.puzzle.DotMarks;
import dfslab.puzzle.PuzzleType;
import dfslab.puzzle.Setup;
import dfslab.puzzle.lock.LockQuestion;
import dfslab.puzzle.lock.LockType;
import dfslab.puzzle.lock.Pad;
import dfslab.scene.Arguments;
import dfslab.scene.Option;
import dfslab.scene.PuzzleOptions;
import dfslab.scene.StoredOption;
import dfslab.text.Size;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

public final class LockOptions implements PuzzleOptions {
    @Override
    public PuzzleType type() {
        return LockType.LOCK;
    }

    @Override
    public String summary() {
        return "Phone lock patterns that show the segments you saw.";
    }

    @Override
    public String example() {
        return "--seen 2-4,2-5,8-5,8-6";
    }

    @Override
    public List<StoredOption<Setup>> options() {
        return List.of(
                StoredOption.ofQuestion(
                        LockQuestion.class,
                        StoredOption.of(
                                new Option("--size", "N|RxC", "The pad, of up to 20 dots (3)."),
                                (lock, text) -> LockQuestion.on(Pad.of(Size.parse(text))),
                                lock -> StoredOption.unless(lock.pad().equals(Pad.PHONE), lock.pad()::toString))),
                MarkOptions.seen("Segments that the pattern has; 1-2-3 stands for two."),
                MarkOptions.unseen("Segments that it does not have."),
                dots(
                        new Option("--uses", "DOT,...", "Dots that it has."),
                        DotMarks::used,
                        (marks, dots) -> new DotMarks(dots, marks.avoided())),
                dots(
                        new Option("--avoids", "DOT,...", "Dots that it does not have."),
                        DotMarks::avoided,
                        (marks, dots) -> new DotMarks(marks.used(), dots)),
                StoredOption.ofQuestion(
                        LockQuestion.class,
                        StoredOption.of(
                                new Option("--length", "N|A-B", "Its number of dots (4 to all)."),
                                LockOptions::readLengths,
                                LockOptions::writeLengths)));
    }

    private static StoredOption<Setup> dots(
            Option option,
            Function<DotMarks, List<Integer>> part,
            BiFunction<DotMarks, List<Integer>, DotMarks> replace) {
        return StoredOption.ofQuestion(
                LockQuestion.class,
                StoredOption.of(
                        option,
                        (lock, text) ->
                                lock.with(replace.apply(lock.dots(), lock.pad().parseDots(text))),
                        lock -> StoredOption.unless(
                                part.apply(lock.dots()).isEmpty(),
                                () -> part.apply(lock.dots()).stream()
                                        .map(lock.pad()::move)
                                        .collect(joining(",")))));
    }

    private static LockQuestion readLengths(LockQuestion lock, String text) {
        Arguments.Range range = Arguments.range(text, 1, lock.pad().dots());
        return lock.withLengths((int) range.first(), (int) range.last());
    }

    private static Optional<String> writeLengths(LockQuestion lock) {
        return StoredOption.unless(
                lock.shortest() == LockQuestion.MINIMUM
                        && lock.longest() == lock.pad().dots(),
                () -> lock.shortest() + (lock.shortest() == lock.longest() ? "" : "-" + lock.longest()));
    }
}

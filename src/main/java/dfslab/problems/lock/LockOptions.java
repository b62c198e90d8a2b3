package dfslab.problems.lock;

import static java.util.stream.Collectors.joining;

import dfslab.engine.option.Arguments;
import dfslab.engine.option.Option;
import dfslab.engine.option.OptionControl;
import dfslab.engine.option.StoredOption;
import dfslab.engine.question.Setup;
import dfslab.engine.text.Size;
import dfslab.problems.board.DotMarks;
import dfslab.problems.board.MarkOptions;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The lock's options. */
final class LockOptions {
    private static final List<OptionControl.Choice> PADS = IntStream.rangeClosed(2, 4)
            .boxed()
            .flatMap(rows ->
                    IntStream.rangeClosed(rows, Pad.MAX_DOTS / rows).mapToObj(columns -> new Size(rows, columns)))
            .map(OptionControl.Choice::of)
            .toList();

    static final StoredOption<Setup> SIZE = StoredOption.ofQuestion(
            LockQuestion.class,
            StoredOption.of(
                            new Option("--size", "N|RxC", "The pad, of up to 20 dots (3)."),
                            LockOptions::readPad,
                            lock -> StoredOption.unless(lock.pad().equals(Pad.PHONE), lock.pad()::toString))
                    .withMenu("lock.pad", lock -> lock.pad().toString(), lock -> PADS));

    static final List<StoredOption<Setup>> ALL = List.of(
            SIZE,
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

    private LockOptions() {}

    private static LockQuestion readPad(LockQuestion lock, String text) {
        LockQuestion fresh = LockQuestion.on(Pad.of(Size.parse(text)));
        return fresh.with(lock.tactics().carriedTo(fresh));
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

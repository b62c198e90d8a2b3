package dfslab.problems.lock;

import dfslab.engine.control.Control;
import dfslab.engine.control.Gestures;
import dfslab.engine.control.ProblemControls;
import dfslab.engine.control.ProblemTab;
import dfslab.engine.question.Question;
import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import dfslab.engine.text.Message;
import dfslab.engine.work.Answers;
import dfslab.engine.work.Urgency;
import dfslab.problems.board.MarkOptions;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The lock's controls: its marks, the count by length, the pad, the lengths and the first dot. */
record LockControls(ProblemTab tab, Gestures gestures) implements ProblemControls {
    private record ByLength(LockQuestion question) implements Answers.Request<List<BigInteger>> {
        @Override
        public List<BigInteger> run(Progress progress) {
            return question.counter().countByLength(progress);
        }

        @Override
        public boolean isQuick() {
            return question.isSmall();
        }
    }

    private LockQuestion lock() {
        return (LockQuestion) tab.question();
    }

    @Override
    public List<Control> main() {
        // Beside a faulty total, the true counts would only confuse.
        return lock().tactics().isFaulty() || tab.hidesAnswers() ? List.of(chips()) : List.of(chips(), chart());
    }

    private Control chips() {
        LockQuestion lock = lock();
        BiFunction<Integer, Boolean, Control.Chip> chip = (dot, used) -> new Control.Chip(
                Message.of(used ? "lock.dot" : "lock.no-dot-mark", lock.pad().move(dot)),
                used,
                () -> lock.with(lock.dots().without(dot)));
        List<Control.Chip> chips = new ArrayList<>(MarkOptions.chipsOf(lock).toList());
        lock.dots().used().forEach(dot -> chips.add(chip.apply(dot, true)));
        lock.dots().avoided().forEach(dot -> chips.add(chip.apply(dot, false)));
        return new Control.Chips("lock.segments", Message.of("lock.hint"), chips);
    }

    private Control chart() {
        LockQuestion lock = lock();
        LockQuestion anyLength =
                lock.withLengths(1, lock.pad().dots()).with(lock.tactics().onlyPrefix());
        Optional<List<BigInteger>> counts = tab.figure(new ByLength(anyLength), Urgency.DETAIL);
        return new Control.Chart(
                "lock.by-length",
                width -> LengthChart.of(lock, counts, width),
                counts.map(known -> known.subList(LengthChart.firstLength(lock), known.size())
                                .toString())
                        .orElse(""),
                point -> LengthChart.lengthAt(lock, point).ifPresent(this::toggleLength));
    }

    /** Keeps only the patterns of one length or, if that is so already, all of them again. */
    private void toggleLength(int length) {
        LockQuestion lock = lock();
        boolean alone = lock.shortest() == length && lock.longest() == length;
        tab.ask(alone ? lock.withLengths(LockQuestion.MINIMUM, lock.pad().dots()) : lock.withLengths(length, length));
    }

    @Override
    public List<Control> more() {
        LockQuestion lock = lock();
        Control shortest = Control.menu(
                "lock.length",
                numbers(least -> lock.withLengths(least, Math.max(least, lock.longest()))),
                Integer.toString(lock.shortest()));
        Control longest = Control.menu(
                "lock.longest",
                numbers(most -> lock.withLengths(Math.min(most, lock.shortest()), most)),
                Integer.toString(lock.longest()));
        List<Control.Item> dots = new ArrayList<>(numbers(dot -> lock.withPrefix(Path.of(dot - 1))));
        dots.add(0, new Control.Item("", Message.of("lock.any-dot"), () -> tab.ask(lock.withPrefix(Path.EMPTY))));
        return List.of(
                Control.of(LockOptions.SIZE, tab),
                new Control.Row(List.of(shortest, longest)),
                Control.menu(
                        "lock.first-dot",
                        dots,
                        lock.pad().path(lock.tactics().prefix().first(1))));
    }

    /** An item for each number from 1 to the number of dots. */
    private List<Control.Item> numbers(IntFunction<Question> asked) {
        return IntStream.rangeClosed(1, lock().pad().dots())
                .mapToObj(number -> new Control.Item(
                        Integer.toString(number),
                        Message.verbatim(Integer.toString(number)),
                        () -> tab.ask(asked.apply(number))))
                .toList();
    }
}

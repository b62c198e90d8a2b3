package dfslab.puzzle.lock;

import dfslab.puzzle.DotDrawing;
import dfslab.puzzle.MarkedQuestion;
import dfslab.puzzle.Marks;
import dfslab.puzzle.Narrator;
import dfslab.puzzle.Notation;
import dfslab.puzzle.Tactics;
import dfslab.search.Progress;
import dfslab.search.Puzzle;
import dfslab.text.Message;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Which patterns of {@code shortest} to {@code longest} dots agree with the marks? */
public record LockQuestion(Pad pad, Marks marks, int shortest, int longest, Tactics tactics) implements MarkedQuestion {
    public static final int MINIMUM = 4;
    public static final LockQuestion DEFAULT = on(Pad.PHONE);

    private static final int MOST_DOTS_WITH_MISTAKES = 10;
    private static final int MOST_DOTS_INSTANTLY = 12;

    public static LockQuestion on(Pad pad) {
        return new LockQuestion(pad, Marks.NONE, MINIMUM, pad.dots(), Tactics.NONE);
    }

    public LockQuestion withLengths(int least, int most) {
        return new LockQuestion(pad, marks, least, most, tactics);
    }

    @Override
    public LockQuestion with(Marks other) {
        return new LockQuestion(pad, other, shortest, longest, tactics);
    }

    @Override
    public LockQuestion with(Tactics other) {
        return new LockQuestion(pad, marks, shortest, longest, other);
    }

    @Override
    public String name() {
        return "lock";
    }

    @Override
    public Message title() {
        return Message.of("lock.title");
    }

    @Override
    public Message about() {
        return Message.of("lock.about");
    }

    @Override
    public Puzzle puzzle() {
        return new LockRules(this).puzzle();
    }

    @Override
    public List<String> pruningRules() {
        return List.of(Marks.SEEN.reason());
    }

    @Override
    public List<String> mistakes() {
        return pad.dots() > MOST_DOTS_WITH_MISTAKES
                ? List.of()
                : List.of(Tactics.NO_UNMARK, LockRules.NO_SKIP_RULE, LockRules.NEVER_JUMP, LockRules.NO_MINIMUM);
    }

    /** The true number of patterns of each length, whatever lengths the question asks for. */
    public List<BigInteger> countByLength(Progress progress) {
        return Arrays.stream(new LockCounter(withLengths(1, pad.dots())).byLength(progress))
                .mapToObj(BigInteger::valueOf)
                .toList();
    }

    @Override
    public BigInteger countFast(Progress progress) {
        long[] byLength = new LockCounter(this).byLength(progress);
        return BigInteger.valueOf(Arrays.stream(byLength, shortest, longest + 1).reduce(0, Math::addExact));
    }

    @Override
    public boolean countsInstantly() {
        return pad.dots() <= MOST_DOTS_INSTANTLY;
    }

    @Override
    public LockQuestion unfiltered() {
        return on(pad);
    }

    @Override
    public Message countCaption(BigInteger count, BigInteger whole) {
        boolean filtered = !with(Tactics.NONE.withPrefix(tactics.prefix())).equals(unfiltered());
        return !filtered
                ? Message.of("lock.count-all", pad.size().label())
                : shortest < MINIMUM ? Message.of("lock.count-some", count) : Message.of("lock.count-of", whole);
    }

    @Override
    public Optional<Message> whyNone() {
        int needed = Integer.bitCount(Pad.endsOf(marks.seen()));
        return marks.contradiction(pad, 0)
                .or(() -> needed > longest
                        ? Optional.of(Message.of("lock.zero-short", needed, longest))
                        : Optional.empty());
    }

    @Override
    public Notation notation() {
        return pad;
    }

    @Override
    public Narrator narrator() {
        return new LockNarrator(this);
    }

    @Override
    public DotDrawing drawing() {
        return new LockDrawing(pad, marks);
    }

    @Override
    public List<String> options() {
        List<String> options = new ArrayList<>();
        if (!pad.equals(Pad.PHONE)) {
            options.addAll(List.of("--size", pad.toString()));
        }
        options.addAll(marks.options(pad));
        if (shortest != MINIMUM || longest != pad.dots()) {
            options.addAll(List.of("--length", shortest == longest ? "" + shortest : shortest + "-" + longest));
        }
        return options;
    }

    @Override
    public Set<String> programFeatures() {
        Set<String> features = new HashSet<>();
        if (!marks.unseen().isEmpty()) {
            features.add(Marks.UNSEEN.reason());
        }
        if (longest < pad.dots()) {
            features.add(LockRules.LENGTH.reason());
        }
        if (Math.max(pad.size().rows(), pad.size().columns()) > 3) {
            features.add("wide");
        }
        return features;
    }
}

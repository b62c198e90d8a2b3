package dfslab.puzzle.lock;

import dfslab.graph.Edge;
import dfslab.puzzle.DotMarks;
import dfslab.puzzle.MarkWords;
import dfslab.puzzle.MarkedQuestion;
import dfslab.puzzle.Marks;
import dfslab.puzzle.Narrator;
import dfslab.puzzle.Notation;
import dfslab.puzzle.PuzzleType;
import dfslab.puzzle.Tactics;
import dfslab.search.Path;
import dfslab.search.SearchRoot;
import java.util.List;
import java.util.Set;

/** Which patterns of {@code shortest} to {@code longest} dots agree with the marks? */
public record LockQuestion(Pad pad, Marks marks, DotMarks dots, int shortest, int longest, Tactics tactics)
        implements MarkedQuestion {
    public static final int MINIMUM = 4;
    public static final LockQuestion DEFAULT = on(Pad.PHONE);

    private static final int MOST_DOTS_INSTANTLY = 12;

    public static LockQuestion on(Pad pad) {
        return new LockQuestion(pad, Marks.NONE, DotMarks.NONE, MINIMUM, pad.dots(), Tactics.NONE);
    }

    public LockQuestion withLengths(int least, int most) {
        return new LockQuestion(pad, marks, dots, least, most, tactics);
    }

    @Override
    public LockQuestion with(Marks other) {
        return new LockQuestion(pad, other, dots, shortest, longest, tactics);
    }

    @Override
    public LockQuestion with(Tactics other) {
        return new LockQuestion(pad, marks, dots, shortest, longest, other);
    }

    @Override
    public PuzzleType type() {
        return LockType.LOCK;
    }

    @Override
    public SearchRoot root() {
        return new LockRules(this).root();
    }

    @Override
    public LockCounter counter() {
        return new LockCounter(this);
    }

    @Override
    public boolean isSmall() {
        return pad.dots() <= MOST_DOTS_INSTANTLY;
    }

    @Override
    public LockQuestion unfiltered() {
        return on(pad);
    }

    @Override
    public Notation notation() {
        return pad;
    }

    @Override
    public Narrator narrator() {
        return new LockNarrator(this);
    }

    public LockQuestion with(DotMarks other) {
        return new LockQuestion(pad, marks, other, shortest, longest, tactics);
    }

    @Override
    public LockQuestion withoutMarks() {
        return with(Marks.NONE).with(DotMarks.NONE);
    }

    @Override
    public List<Edge> edges() {
        return pad.segments();
    }

    @Override
    public Set<Edge> edgesOf(Path solution) {
        return Set.copyOf(Marks.along(solution));
    }

    @Override
    public MarkWords markWords() {
        return MarkWords.SEEN;
    }

    /** The dots that every pattern has, as a bit mask. */
    int requiredDots() {
        return Pad.endsOf(marks.seen()) | Pad.setOf(dots.used());
    }
}

package dfslab.puzzle.cut;

import dfslab.puzzle.Narrator;
import dfslab.puzzle.Notation;
import dfslab.puzzle.Question;
import dfslab.puzzle.Tactics;
import dfslab.search.Path;
import dfslab.search.Progress;
import dfslab.search.Puzzle;
import dfslab.text.Message;
import dfslab.text.Size;
import dfslab.text.Words;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** In how many ways can the board be cut into two congruent pieces, up to a symmetry? */
public record CutQuestion(Board board, Symmetry symmetry, Tactics tactics) implements Question {
    public static final CutQuestion DEFAULT =
            new CutQuestion(new Board(new Size(6, 6)), Symmetry.ROTATION, Tactics.NONE);

    private static final int MOST_CELLS_WITH_MISTAKES = 42;
    private static final int MOST_CELLS_INSTANTLY = 36;

    public CutQuestion on(Board other) {
        CutQuestion fresh = new CutQuestion(other, symmetry, Tactics.NONE);
        return fresh.with(tactics.withPrefix(Path.EMPTY).limitedTo(fresh.mistakes()));
    }

    public CutQuestion upTo(Symmetry other) {
        return new CutQuestion(board, other, tactics);
    }

    @Override
    public CutQuestion with(Tactics other) {
        return new CutQuestion(board, symmetry, other);
    }

    /** The symmetry that the search really uses. */
    Symmetry symmetryInForce() {
        return tactics.makes(CutRules.NO_SYMMETRY) ? Symmetry.NOTHING : symmetry;
    }

    @Override
    public String name() {
        return "cut";
    }

    @Override
    public Message title() {
        return Message.of("cut.title");
    }

    @Override
    public Message about() {
        return Message.of("cut.about");
    }

    @Override
    public Puzzle puzzle() {
        return new CutRules(this).puzzle();
    }

    @Override
    public List<String> pruningRules() {
        return List.of(CutRules.TRAPPED.reason());
    }

    @Override
    public List<String> mistakes() {
        return board.size().cells() > MOST_CELLS_WITH_MISTAKES
                ? List.of()
                : List.of(Tactics.NO_UNMARK, CutRules.NO_TWIN, CutRules.NO_SYMMETRY);
    }

    @Override
    public BigInteger countFast(Progress progress) {
        return CutCounter.count(with(Tactics.NONE.withPrefix(tactics.prefix())), progress);
    }

    @Override
    public boolean countsInstantly() {
        return board.size().cells() <= MOST_CELLS_INSTANTLY;
    }

    @Override
    public CutQuestion unfiltered() {
        return with(Tactics.NONE);
    }

    @Override
    public Message countCaption(BigInteger count, BigInteger whole) {
        Message things = Message.of("cut.count." + Words.of(symmetry), whole);
        return tactics.prefix().isEmpty() ? things : Message.of("cut.count-of", whole, things);
    }

    @Override
    public Optional<Message> whyNone() {
        return fullyPruned().puzzle().follow(tactics.prefix()).isEmpty()
                ? Optional.of(Message.of("cut.zero-trapped"))
                : Optional.empty();
    }

    @Override
    public Notation notation() {
        return board;
    }

    @Override
    public Narrator narrator() {
        return new CutNarrator(this);
    }

    @Override
    public CutDrawing drawing() {
        return new CutDrawing(board);
    }

    @Override
    public List<String> options() {
        List<String> options = new ArrayList<>();
        if (!board.equals(DEFAULT.board)) {
            options.addAll(List.of("--size", board.size().toString()));
        }
        if (symmetry != DEFAULT.symmetry) {
            options.addAll(List.of("--up-to", Words.of(symmetry)));
        }
        return options;
    }

    @Override
    public Set<String> programFeatures() {
        Symmetry used = symmetryInForce();
        Set<String> features = new HashSet<>();
        if (used != Symmetry.NOTHING) {
            features.add(used.allowsFirst(Board.RIGHT, board) ? "half-turn" : "quarter-turn");
        }
        if (used == Symmetry.REFLECTION) {
            features.add("mirror");
        }
        return features;
    }

    @Override
    public CutQuestion withoutSymmetry() {
        return upTo(Symmetry.NOTHING);
    }
}

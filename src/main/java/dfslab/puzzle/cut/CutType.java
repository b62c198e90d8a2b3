package dfslab.puzzle.cut;

import dfslab.puzzle.Contest;
import dfslab.puzzle.Drawing;
import dfslab.puzzle.Judge;
import dfslab.puzzle.Mistake;
import dfslab.puzzle.NearMiss;
import dfslab.puzzle.PuzzleType;
import dfslab.puzzle.Question;
import dfslab.puzzle.Setup;
import dfslab.search.Refusal;
import dfslab.text.Message;
import dfslab.text.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Cutting a board into two congruent pieces. */
public enum CutType implements PuzzleType {
    CUT;

    private static final int MOST_CELLS_WITH_MISTAKES = 42;

    @Override
    public String id() {
        return "cut";
    }

    @Override
    public Message title() {
        return Message.of("cut.title");
    }

    @Override
    public Message prompt() {
        return Message.of("cut.prompt");
    }

    @Override
    public Message about() {
        return Message.of("cut.about");
    }

    @Override
    public Question standard() {
        return CutQuestion.DEFAULT;
    }

    @Override
    public List<Refusal> pruningRules() {
        return List.of(CutRefusal.SEEN, CutRefusal.TRAPPED);
    }

    @Override
    public Judge judge() {
        return new CutJudge();
    }

    @Override
    public List<Mistake> mistakes(Question question) {
        return ((CutQuestion) question).board().size().cells() > MOST_CELLS_WITH_MISTAKES
                ? List.of()
                : List.of(Mistake.Common.NO_UNMARK, CutMistake.NO_TWIN, CutMistake.NO_SYMMETRY);
    }

    @Override
    public Set<String> programFeatures(Question question) {
        CutQuestion cut = (CutQuestion) question;
        Symmetry used = cut.symmetryInForce();
        Set<String> features = new HashSet<>();
        if (used != Symmetry.NOTHING) {
            features.add(used.allowsFirst(Board.RIGHT, cut.board()) ? "half-turn" : "quarter-turn");
        }
        if (!cut.marks().seen().isEmpty()) {
            features.add("marked");
        }
        if (!cut.marks().unseen().isEmpty()) {
            features.add(CutRefusal.UNSEEN.word());
        }
        if (used == Symmetry.REFLECTION) {
            features.add("mirror");
        }
        return features;
    }

    @Override
    public Drawing draw(Setup setup) {
        CutQuestion cut = (CutQuestion) setup.question();
        return new CutDrawing(cut.board(), cut.marks(), cut.symmetry() == Symmetry.REFLECTION);
    }

    @Override
    public List<NearMiss> nearMisses(Question question) {
        return Stream.of(Symmetry.values())
                .map(symmetry -> new NearMiss(
                        ((CutQuestion) question).upTo(symmetry), Message.of("cut.miss." + Words.of(symmetry))))
                .toList();
    }

    @Override
    public Optional<Contest> contest() {
        return Optional.of(new CutContest());
    }
}

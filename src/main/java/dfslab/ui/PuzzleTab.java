package dfslab.ui;

import dfslab.graph.file.GraphFiles;
import dfslab.puzzle.Judge;
import dfslab.puzzle.Question;
import dfslab.puzzle.cut.CutJudge;
import dfslab.puzzle.cut.CutQuestion;
import dfslab.puzzle.cycles.CyclesJudge;
import dfslab.puzzle.cycles.CyclesQuestion;
import dfslab.puzzle.lock.LockJudge;
import dfslab.puzzle.lock.LockQuestion;
import dfslab.ui.pane.PuzzlePanel;
import dfslab.ui.puzzles.CutPanel;
import dfslab.ui.puzzles.CyclesPanel;
import dfslab.ui.puzzles.LockPanel;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A puzzle in the window: the question that its tab opens with, its contest, and its panel.
 *
 * @param ownsFile whether a file of that name is for this tab, whichever tab it is opened on
 */
public record PuzzleTab(Question first, Judge judge, Function<Context, PuzzlePanel> panel, Predicate<String> ownsFile) {
    public static final List<PuzzleTab> ALL = List.of(
            new PuzzleTab(LockQuestion.DEFAULT, new LockJudge(), LockPanel::new),
            new PuzzleTab(
                    CyclesQuestion.DEFAULT, new CyclesJudge(false), CyclesPanel::new, GraphFiles::hasGraphExtension),
            new PuzzleTab(CutQuestion.DEFAULT, new CutJudge(), CutPanel::new));

    public PuzzleTab(Question first, Judge judge, Function<Context, PuzzlePanel> panel) {
        this(first, judge, panel, fileName -> false);
    }
}

package dfslab.puzzle.cut;

import dfslab.puzzle.CountCheck;
import dfslab.puzzle.Judge;
import dfslab.puzzle.Solver;
import dfslab.puzzle.Transcript;
import dfslab.puzzle.Verdict;
import dfslab.search.Progress;
import dfslab.text.Message;
import java.util.List;
import java.util.function.Consumer;

/** The contest's cut problem: no input, and one number. */
public final class CutJudge implements Judge {
    @Override
    public boolean readsInput() {
        return false;
    }

    @Override
    public void answer(String input, Consumer<String> lines, Consumer<Message> notes, Progress progress) {
        lines.accept(Solver.count(CutQuestion.DEFAULT, progress).toString());
    }

    @Override
    public Verdict compare(String input, String output, Progress progress) {
        return Transcript.of("", output)
                .judgedBy(lines -> CountCheck.compare(List.of(CutQuestion.DEFAULT), lines, progress));
    }
}

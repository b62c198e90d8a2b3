package dfslab.problems.cut;

import dfslab.engine.judge.CountCheck;
import dfslab.engine.judge.Judge;
import dfslab.engine.judge.NearMiss;
import dfslab.engine.judge.Transcript;
import dfslab.engine.judge.Verdict;
import dfslab.engine.question.Question;
import dfslab.engine.search.Progress;
import dfslab.engine.solve.Solver;
import dfslab.engine.text.Message;
import dfslab.engine.text.Words;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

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

    @Override
    public List<NearMiss> nearMisses(Question question) {
        return Stream.of(Symmetry.values())
                .map(symmetry -> new NearMiss(
                        ((CutQuestion) question).upTo(symmetry), Message.of("cut.miss." + Words.of(symmetry))))
                .toList();
    }
}

package dfslab.puzzle.lock;

import dfslab.puzzle.CountCheck;
import dfslab.puzzle.Judge;
import dfslab.puzzle.Solver;
import dfslab.puzzle.Transcript;
import dfslab.puzzle.Verdict;
import dfslab.search.Progress;
import dfslab.text.Message;
import java.util.List;
import java.util.function.Consumer;

/** The contest's lock problem: one count for each case. */
public final class LockJudge implements Judge {
    @Override
    public void answer(String input, Consumer<String> lines, Consumer<Message> notes, Progress progress) {
        for (LockCase each : LockCase.parse(input)) {
            each.notes().forEach(notes);
            lines.accept(Solver.count(each.question(), progress).toString());
        }
    }

    @Override
    public Verdict compare(String input, String output, Progress progress) {
        List<LockQuestion> cases =
                LockCase.parse(input).stream().map(LockCase::question).toList();
        return Transcript.of(input, output).judgedBy(lines -> CountCheck.compare(cases, lines, progress));
    }
}

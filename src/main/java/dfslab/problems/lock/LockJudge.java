package dfslab.problems.lock;

import dfslab.engine.judge.CountCheck;
import dfslab.engine.judge.Judge;
import dfslab.engine.judge.NearMiss;
import dfslab.engine.judge.Transcript;
import dfslab.engine.judge.Verdict;
import dfslab.engine.marks.Marks;
import dfslab.engine.question.Question;
import dfslab.engine.search.Progress;
import dfslab.engine.solve.Solver;
import dfslab.engine.text.Message;
import java.util.ArrayList;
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

    @Override
    public List<NearMiss> nearMisses(Question question) {
        LockQuestion lock = (LockQuestion) question;
        Marks touching = new Marks(
                lock.marks().seen(),
                lock.pad().segments().stream()
                        .filter(segment -> !lock.pad().touches(segment))
                        .toList());
        List<NearMiss> misses =
                new ArrayList<>(List.of(new NearMiss(lock.with(touching), Message.of("lock.miss-touching"))));
        for (int length = lock.shortest(); length <= lock.longest(); length++) {
            misses.add(new NearMiss(lock.withLengths(length, length), Message.of("lock.miss-length", length)));
        }
        for (int least = 2; least <= lock.shortest() + 1; least++) {
            misses.add(new NearMiss(
                    lock.withLengths(least, lock.longest()), Message.of("lock.miss-shortest", least, lock.shortest())));
        }
        return misses;
    }
}

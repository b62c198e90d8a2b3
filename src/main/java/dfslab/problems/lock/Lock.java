package dfslab.problems.lock;

import dfslab.engine.control.ProblemControls;
import dfslab.engine.control.ProblemTab;
import dfslab.engine.judge.Contest;
import dfslab.engine.judge.Judge;
import dfslab.engine.marks.Marks;
import dfslab.engine.option.StoredOption;
import dfslab.engine.problem.HasJudge;
import dfslab.engine.problem.Reading;
import dfslab.engine.problem.ReadsInput;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Message;
import dfslab.engine.text.NumberLine;
import dfslab.engine.text.Patterns;
import java.util.List;
import java.util.regex.Pattern;

/** The phone lock. */
public final class Lock implements HasJudge, ReadsInput {

    private static final int MOST_CASES = 1_000;
    private static final int MOST_NOTES = 3;
    /** Segments as the problem's statement writes them, such as {@code 1-2-3, 4-5}. */
    private static final Pattern CHAINS = Pattern.compile("\\s*+\\d++" + Patterns.SPACE + "*+[-–][-–\\d\\s,]*+");

    @Override
    public Question standard() {
        return LockQuestion.DEFAULT;
    }

    @Override
    public List<StoredOption<Setup>> options() {
        return LockOptions.ALL;
    }

    @Override
    public String summary() {
        return "Phone lock patterns that show the segments you saw.";
    }

    @Override
    public String example() {
        return "--seen 2-4,2-5,8-5,8-6";
    }

    @Override
    public ProblemControls controls(ProblemTab tab) {
        return new LockControls(tab, new DotGestures(tab));
    }

    @Override
    public Judge judge() {
        return new LockJudge();
    }

    @Override
    public boolean mayOwn(String text) {
        List<NumberLine> lines = NumberLine.split(text);
        return CHAINS.matcher(InputText.plain(text)).matches()
                || (!lines.isEmpty()
                        && (lines.size() == 1 || lines.get(0).words().size() == 1));
    }

    @Override
    public Reading read(String text, String fileName, Question shown) {
        if (CHAINS.matcher(InputText.plain(text)).matches()) {
            LockQuestion lock = (LockQuestion) shown;
            Marks marks =
                    new Marks(InputText.parse(text, fileName, chains -> Marks.parse(chains, lock.pad())), List.of());
            return new Reading.Questions(
                    List.of(lock.with(marks)),
                    Message.of("lock.loaded-chains", marks.seen().size()));
        }
        List<LockCase> cases = InputText.parse(text, fileName, LockCase::parse);
        Message read =
                Message.of(cases.size() > MOST_CASES ? "lock.loaded-some" : "lock.loaded", cases.size(), MOST_CASES);
        return new Reading.Questions(
                cases.stream()
                        .limit(MOST_CASES)
                        .<Question>map(LockCase::question)
                        .toList(),
                cases.stream()
                        .flatMap(each -> each.notes().stream())
                        .limit(MOST_NOTES)
                        .reduce(read, Message::then));
    }

    @Override
    public Contest contest() {
        return new LockContest();
    }
}

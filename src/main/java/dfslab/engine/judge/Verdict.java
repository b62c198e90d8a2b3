package dfslab.engine.judge;

import dfslab.engine.question.Mistake;
import dfslab.engine.question.Question;
import dfslab.engine.search.Progress;
import dfslab.engine.search.Step;
import dfslab.engine.solve.Divergence;
import dfslab.engine.solve.Solver;
import dfslab.engine.text.Message;
import dfslab.engine.text.Words;
import java.math.BigInteger;
import java.util.Optional;

/**
 * What a judge makes of someone's output.
 *
 * @param exhibit where to look to see the difference, if it can be drawn
 * @param wrongCase the case that differs, if it is one in particular
 */
public record Verdict(Finding finding, Message detail, Optional<Exhibit> exhibit, Optional<WrongCase> wrongCase) {
    /**
     * A case whose answer is wrong.
     *
     * @param number from 0
     * @param total how many solutions the answer gives; empty if there is no answer
     */
    public record WrongCase(int number, Question question, Optional<BigInteger> total) {}

    public enum Finding {
        CORRECT,
        MISSING,
        REPEATED,
        INVALID,
        OUT_OF_ORDER,
        FORMAT_ONLY,
        WRONG_TOTAL,
        /** The answer is right for other choices than the search makes. */
        OTHER_CHOICES
    }

    public record Exhibit(Question question, Step step) {}

    public static Verdict of(Finding finding, Message detail) {
        return new Verdict(finding, detail, Optional.empty(), Optional.empty());
    }

    public Verdict inCase(int number, Question question, Optional<BigInteger> total) {
        return new Verdict(finding, detail, exhibit, Optional.of(new WrongCase(number, question, total)));
    }

    private Verdict adding(Message more) {
        return new Verdict(finding, detail.then(more), exhibit, wrongCase);
    }

    public Verdict showing(Question question, Step step) {
        return new Verdict(finding, detail, Optional.of(new Exhibit(question, step)), wrongCase);
    }

    public Message message() {
        return Message.of("check." + Words.of(finding), detail);
    }

    /** Adds the known mistake or the other question that gives this total, if one does. */
    public Verdict blamed(Judge judge, Progress progress) {
        return wrongCase
                .flatMap(wrong -> wrong.total().map(total -> blaming(wrong.question(), total, judge, progress)))
                .orElse(this);
    }

    private Verdict blaming(Question question, BigInteger total, Judge judge, Progress progress) {
        if (Solver.count(question, progress).equals(total)) {
            return this;
        }
        for (Mistake mistake : question.mistakes()) {
            Question faulty = question.withMistake(mistake);
            if (Solver.count(faulty, progress).equals(total)) {
                Verdict blamed =
                        adding(Message.of("check.known-mistake", total, mistake.word(), question.titleOf(mistake)));
                return exhibit.isPresent() && finding != Finding.WRONG_TOTAL
                        ? blamed
                        : Divergence.of(faulty, progress)
                                .map(parting -> blamed.showing(
                                        faulty, parting.position().step()))
                                .orElse(blamed);
            }
        }
        // Nearly any question can have no solutions, so a zero says nothing.
        return judge.nearMisses(question).stream()
                .filter(miss -> total.signum() > 0
                        && Solver.count(miss.question(), progress).equals(total))
                .findFirst()
                .map(miss -> explainedBy(miss, total))
                .orElse(this);
    }

    private Verdict explainedBy(NearMiss miss, BigInteger total) {
        Verdict explained = adding(Message.of("check.near-miss", total, miss.counts()));
        return finding == Finding.WRONG_TOTAL
                ? explained.showing(miss.question(), Step.ready(miss.question().root()))
                : explained;
    }
}

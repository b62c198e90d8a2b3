package dfslab.engine.problem;

import dfslab.engine.judge.Verdict;
import dfslab.engine.question.Question;

/** A problem with one answer to a question, which can say how another answer differs from it. That serves {@code rank} and Check my output. */
public interface ChecksAnswers extends Problem {
    Verdict check(Question question, String answer);
}

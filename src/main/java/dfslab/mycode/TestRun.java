package dfslab.mycode;

import dfslab.engine.judge.Verdict;
import dfslab.mycode.process.Exit;
import java.util.Optional;

/**
 * One run of a program on one input.
 *
 * @param seconds its time limit
 * @param verdict on its output; empty if it did not end normally
 * @param inputUnread whether it is known to have ignored an input that it was given
 */
record TestRun(String input, int seconds, Exit exit, Optional<Verdict> verdict, boolean inputUnread) {
    boolean passed() {
        return is(Verdict.Finding.CORRECT);
    }

    boolean is(Verdict.Finding finding) {
        return verdict.filter(found -> found.finding() == finding).isPresent();
    }

    boolean wasStopped() {
        return exit.cause() != Exit.Cause.BY_ITSELF;
    }

    Optional<Verdict.WrongCase> wrongCase() {
        return verdict.flatMap(Verdict::wrongCase);
    }
}

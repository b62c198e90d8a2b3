package dfslab.engine.solve;

import dfslab.engine.search.Step;
import java.math.BigInteger;

/** Says how long walking from solution to solution is still quicker than asking a {@link Locator}. It belongs to one thread. */
public final class WalkBudget {
    /** The steps that may pass without a solution. An index may take seconds to build, so the walk is given longer before that. */
    private static final int STEPS = 500_000;

    private static final int STEPS_WITH_A_KNOWN_COUNT = 20_000;

    /** What each solution, and each new depth, adds to the budget. */
    private static final int STEPS_EARNED = 100;

    /** With more solutions than this to pass over, walking is not tried. */
    private static final BigInteger MOST_SOLUTIONS_PASSED = BigInteger.valueOf(100_000);

    private final int most;
    private int left;
    private int deepest;

    public WalkBudget(Locator locator) {
        most = locator.index().isCounted() ? STEPS_WITH_A_KNOWN_COUNT : STEPS;
        left = most;
    }

    static boolean isNear(BigInteger found, BigInteger wanted) {
        return wanted.subtract(found).compareTo(MOST_SOLUTIONS_PASSED) <= 0;
    }

    public boolean isSpent() {
        return left == 0;
    }

    public void spendOn(Step step) {
        boolean earns = step.kind() == Step.Kind.FOUND || step.call().depth() > deepest;
        deepest = Math.max(deepest, step.call().depth());
        left = earns ? Math.min(most, left + STEPS_EARNED) : Math.max(0, left - 1);
    }

    /** Starts again after a look-up. The index finds a neighbouring solution cheaply, so after using it only a short walk pays. */
    public void renew(boolean usedIndex) {
        left = usedIndex ? STEPS_EARNED : most;
    }
}

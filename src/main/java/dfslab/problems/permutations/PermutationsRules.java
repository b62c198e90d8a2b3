package dfslab.problems.permutations;

import dfslab.engine.question.Mistake;
import dfslab.engine.search.NeverUnmarked;
import dfslab.engine.search.Outcome;
import dfslab.engine.search.Path;
import dfslab.engine.search.Refusal;
import dfslab.engine.search.SearchRoot;
import java.util.BitSet;

/**
 * A row that is being filled, as the search sees it. A move puts an unused item into the next slot.
 *
 * @param used the items that are marked, as a bit mask. They are those in the row, unless marks are never undone.
 */
record PermutationsRules(PermutationsQuestion question, int used, int filled) implements NeverUnmarked.Markable {
    enum Reason implements Refusal {
        VISITED,
        /** An equal, earlier item is unused. Taking that one instead gives the same solutions. */
        EQUAL,
        PREFIX;

        @Override
        public boolean isAlreadyVisited() {
            return this == VISITED;
        }
    }

    enum Bug implements Mistake {
        NO_EQUAL_CHECK
    }

    static SearchRoot rootOf(PermutationsQuestion question) {
        return new SearchRoot(question.tactics().rootFrom(new PermutationsRules(question, 0, 0)), Path.EMPTY, true);
    }

    @Override
    public int candidateCount() {
        return filled == question.length() ? 0 : question.items().size();
    }

    @Override
    public int candidate(int index) {
        return index;
    }

    @Override
    public Outcome attempt(int item) {
        if (isUsed(item)) {
            return Reason.VISITED;
        }
        int earlier = question.items().earlierCopyOf(item);
        if (earlier >= 0 && !isUsed(earlier) && !question.tactics().makes(Bug.NO_EQUAL_CHECK)) {
            return Reason.EQUAL;
        }
        if (!question.tactics().prefix().allows(filled, item)) {
            return Reason.PREFIX;
        }
        return new PermutationsRules(question, used | 1 << item, filled + 1);
    }

    private boolean isUsed(int item) {
        return (used >> item & 1) != 0;
    }

    @Override
    public boolean isSolution() {
        return filled == question.length()
                && filled >= question.tactics().prefix().length();
    }

    /** What can follow depends only on which items are used, and not on their order. */
    @Override
    public long key() {
        return used;
    }

    @Override
    public BitSet visited(int index) {
        return BitSet.valueOf(new long[] {used});
    }

    @Override
    public PermutationsRules withVisited(BitSet visited) {
        return new PermutationsRules(
                question, visited.stream().map(item -> 1 << item).sum(), filled);
    }
}

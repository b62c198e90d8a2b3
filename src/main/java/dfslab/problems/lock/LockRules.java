package dfslab.problems.lock;

import dfslab.engine.question.Tactics;
import dfslab.engine.search.NeverUnmarked;
import dfslab.engine.search.Outcome;
import dfslab.engine.search.Path;
import dfslab.engine.search.SearchRoot;
import java.util.BitSet;

/** The lock as the search sees it. */
final class LockRules {

    private final Pad pad;
    private final Tactics tactics;
    private final int[] seen;
    private final int[] unseen;
    private final int required;
    private final int avoided;
    private final int shortest;
    private final int longest;
    private final boolean prunes;
    private final boolean alwaysJumps;
    private final boolean neverJumps;
    private final boolean drawable;

    LockRules(LockQuestion question) {
        pad = question.pad();
        tactics = question.tactics();
        seen = pad.partners(question.marks().seen());
        unseen = pad.partners(question.marks().unseen());
        required = question.requiredDots();
        avoided = Pad.setOf(question.dots().avoided());
        shortest = tactics.makes(LockMistake.NO_MINIMUM) ? 1 : question.shortest();
        longest = question.longest();
        prunes = tactics.prunes(LockRefusal.SEEN);
        alwaysJumps = tactics.makes(LockMistake.NO_SKIP_RULE);
        neverJumps = tactics.makes(LockMistake.NEVER_JUMP);
        drawable = question.marks().seen().stream().allMatch(segment -> segment.low() != segment.high());
    }

    SearchRoot root() {
        return new SearchRoot(tactics.rootFrom(new Drawn(0, 0, -1, false)), Path.EMPTY, false);
    }

    /** A pattern so far. */
    private final class Drawn implements NeverUnmarked.Markable {
        private final int onPath;
        /** The same as {@code onPath}, unless marks are never undone. */
        private final int marked;

        private final int last;
        /** Whether a seen segment can no longer be drawn. */
        private final boolean lost;

        Drawn(int onPath, int marked, int last, boolean lost) {
            this.onPath = onPath;
            this.marked = marked;
            this.last = last;
            this.lost = lost;
        }

        @Override
        public int candidateCount() {
            return pad.dots();
        }

        @Override
        public int candidate(int index) {
            return index;
        }

        @Override
        public Outcome attempt(int dot) {
            int bit = 1 << dot;
            int length = Integer.bitCount(onPath);
            if ((marked & bit) != 0) {
                return LockRefusal.VISITED;
            }
            if (length > 0 && skips(pad.between(last, dot))) {
                return LockRefusal.SKIPS;
            }
            if (length > 0 && (unseen[last] & bit) != 0) {
                return LockRefusal.UNSEEN;
            }
            if ((avoided & bit) != 0) {
                return LockRefusal.AVOIDED;
            }
            if (!tactics.prefix().allows(length, dot)) {
                return LockRefusal.PREFIX;
            }
            if (length == longest) {
                return LockRefusal.LENGTH;
            }
            // Leaving a dot is the last chance for its seen segments.
            boolean loses = length > 0 && (seen[last] & ~onPath & ~bit) != 0;
            if (loses && prunes) {
                return LockRefusal.SEEN;
            }
            return new Drawn(onPath | bit, marked | bit, dot, lost || loses);
        }

        private boolean skips(int passed) {
            return neverJumps ? passed != 0 : !alwaysJumps && (passed & ~marked) != 0;
        }

        @Override
        public boolean isSolution() {
            return Integer.bitCount(onPath)
                            >= Math.max(shortest, tactics.prefix().length())
                    && drawable
                    && !lost
                    && (required & ~onPath) == 0;
        }

        @Override
        public long key() {
            return (long) onPath << 6 | (last + 1L) << 1 | (lost ? 1 : 0);
        }

        @Override
        public BitSet visited(int index) {
            return BitSet.valueOf(new long[] {marked});
        }

        @Override
        public Drawn withVisited(BitSet visited) {
            return new Drawn(onPath, visited.stream().map(dot -> 1 << dot).sum(), last, lost);
        }
    }
}

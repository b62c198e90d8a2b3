package dfslab.engine.search;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Guesses a search's size from random descents, as Knuth did: the product of the choices on the way is right on average. */
public final class SizeEstimate {
    private static final int DESCENTS = 100;

    /** By Markov's inequality, a search of 10¹² calls gives such a product in one of a million descents at most. */
    private static final double ENDLESS = 1e18;

    /** A descent on a large board tries this many moves in about a second. */
    private static final int MOST_ATTEMPTS = 200_000;

    private SizeEstimate() {}

    /** Whether a search is all but sure to have more calls than anyone could wait for. It always says the same. */
    public static boolean isEndless(SearchRoot root, Progress progress) {
        Random random = new SeededRandom(1);
        // Descents share the calls that they have in common, so together they never try more moves than the search
        // does.
        Map<Call, List<Call>> children = new HashMap<>();
        List<Call> top = List.of(Call.root(root));
        int attempts = 0;
        for (int descent = 0; descent < DESCENTS && attempts < MOST_ATTEMPTS; descent++) {
            double product = 1;
            List<Call> choices = top;
            while (!choices.isEmpty() && product < ENDLESS) {
                progress.report(Progress.UNKNOWN);
                product *= choices.size();
                Call call = choices.get(random.nextInt(choices.size()));
                attempts += call.state().candidateCount();
                choices =
                        children.computeIfAbsent(call, known -> known.children().toList());
            }
            if (product >= ENDLESS) {
                return true;
            }
        }
        return false;
    }
}

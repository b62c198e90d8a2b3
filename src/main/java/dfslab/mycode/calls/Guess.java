package dfslab.mycode.calls;

import dfslab.engine.judge.Contest;
import dfslab.engine.question.Question;
import dfslab.engine.search.State;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How well one reading of a function's values makes its calls a search on the board. Each figure is a share, from 0 to 1. A
 * wrong program breaks the rules, so keeping them counts for little.
 *
 * @param starts how near the first call is to where a search begins
 * @param walks of the calls that go on, those that are a step from their callers
 * @param differs of the calls with an earlier sibling, those that differ from it; a depth or a caller's vertex never does
 * @param unique of all calls, those that differ from every earlier sibling
 */
public record Guess(
        Excerpt excerpt,
        Vertex vertex,
        double starts,
        double walks,
        double differs,
        double unique,
        double onBoard,
        double legal,
        boolean branches) {
    private static final double ENOUGH = 0.5;
    private static final double NEARLY_ALL = 0.9;

    /** For a first call that is one move from the start. */
    private static final double NEAR = 0.9;

    /** Counts hits and misses. With neither, nothing speaks against the guess. */
    private static final class Share {
        int hits;
        int all;

        void add(boolean hit) {
            hits += hit ? 1 : 0;
            all++;
        }

        double value() {
            return all == 0 ? 1 : (double) hits / all;
        }
    }

    /**
     * The readings of all logs, the best first. Equals keep their order, which prefers a point to its twin.
     *
     * @param given whether the expressions are the user's own
     */
    public static List<Guess> ranked(List<Excerpt> excerpts, Contest contest, Question question, boolean given) {
        return excerpts.stream()
                .filter(excerpt -> excerpt.calls() > 0)
                .flatMap(excerpt -> Vertex.allOf(excerpt.probe(), contest, question, given).stream()
                        .map(vertex -> of(excerpt, vertex, contest, question)))
                .filter(guess -> guess.onBoard > 0)
                .sorted(Comparator.comparingDouble(Guess::score).reversed())
                .toList();
    }

    private static Guess of(Excerpt excerpt, Vertex vertex, Contest contest, Question question) {
        List<Excerpt.Entry> entries = excerpt.entries();
        int origin = contest.origin(question);
        int[] places = entries.stream()
                .mapToInt(entry -> vertex.placeOf(entry.values()))
                .toArray();
        @Nullable State[] states = new State[places.length];
        int[] lastChild = new int[places.length];
        State root = question.byHand().root().state();
        boolean begins = false;
        Share walks = new Share();
        Share differs = new Share();
        Share unique = new Share();
        Set<List<Integer>> taken = new HashSet<>();
        Share onBoard = new Share();
        Share legal = new Share();
        for (int at = 0; at < places.length; at++) {
            int caller = entries.get(at).caller();
            int from = caller < 0 ? origin : places[caller];
            boolean stays = caller < 0 && places[at] == origin;
            boolean steps = places[at] != Contest.NONE
                    && (from != Contest.NONE || from == origin)
                    && contest.joins(question, from, places[at]);
            states[at] = stays
                    ? root
                    : steps ? after(caller < 0 ? root : states[caller], contest.move(from, places[at])) : null;
            // On the lock, a first call may stand for no dot yet.
            if (!(stays && origin == Contest.NONE && excerpt.goesOn(at))) {
                onBoard.add(places[at] != Contest.NONE);
            }
            if (caller < 0) {
                begins |= at == 0 && (stays || steps);
                continue;
            }
            if (excerpt.goesOn(at)) {
                walks.add(steps);
                legal.add(states[at] != null);
            }
            byte[] one = entries.get(at).values();
            unique.add(taken.add(List.of(caller, (int) one[vertex.first()], (int) one[vertex.second()])));
            if (lastChild[caller] > 0) {
                byte[] other = entries.get(lastChild[caller]).values();
                differs.add(
                        one[vertex.first()] != other[vertex.first()] || one[vertex.second()] != other[vertex.second()]);
            }
            lastChild[caller] = at;
        }
        // Some vertices are numbered so that the depth is a walk too, but it does not begin at the start itself.
        double near = origin != Contest.NONE && places[0] == origin ? 1 : NEAR;
        return new Guess(
                excerpt,
                vertex,
                begins ? near : 0,
                walks.value(),
                differs.value(),
                unique.value(),
                onBoard.value(),
                legal.value(),
                differs.all > 0);
    }

    /** Null where the move is illegal, or the path was already. */
    static @Nullable State after(@Nullable State state, int move) {
        return state != null && state.indexOf(move) >= 0 && state.attempt(move) instanceof State next ? next : null;
    }

    public boolean isSearch() {
        return starts > 0 && walks >= ENOUGH && differs >= ENOUGH;
    }

    /** Whether the match is good enough to blame the search on it. A true vertex tells all the calls from one place apart. */
    public boolean isCertain() {
        // One that has misread the graph leaves its edges, but begins at the start itself and stays among its vertices.
        boolean onOtherGraph = starts > NEAR && branches && onBoard >= NEARLY_ALL;
        return (isSearch() || onOtherGraph) && unique >= NEARLY_ALL;
    }

    /** Whether it would be one but for a wrong start, or a wrong table of moves. */
    public boolean isBrokenSearch() {
        return (starts > NEAR || walks >= ENOUGH) && branches && differs >= ENOUGH && onBoard >= ENOUGH;
    }

    private double score() {
        return starts + walks + differs + (onBoard + legal + (branches ? 1 : 0)) / 4;
    }
}

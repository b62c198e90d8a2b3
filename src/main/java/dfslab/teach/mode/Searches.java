package dfslab.teach.mode;

import dfslab.engine.question.Question;
import dfslab.engine.question.Search;
import dfslab.engine.search.Step;
import dfslab.engine.solve.Place;
import dfslab.engine.solve.SharedIndex;
import dfslab.engine.solve.Solver;
import dfslab.engine.work.Scope;
import dfslab.engine.work.Urgency;
import dfslab.teach.player.Player;
import dfslab.teach.scene.Mode;
import java.math.BigInteger;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The two searches for one question. Any other source has one search, which serves as both.
 *
 * @param steps the search as the user has set it up
 * @param solutions the same with every pruning rule, for Explore
 * @param byHand the index under the rules of Try it, which know no symmetry
 */
record Searches(LiveSearch steps, LiveSearch solutions, SharedIndex byHand) {
    static Searches of(Search search, Counts counts, BooleanSupplier hidden, Scope scope, Host host) {
        if (!(search instanceof Question question)) {
            LiveSearch only = new LiveSearch(search, SharedIndex.none(), hidden, scope.newScope(), host);
            return new Searches(only, only, SharedIndex.none());
        }
        Function<Question, SharedIndex> indexOf = asked -> SharedIndex.afterCounting(
                asked, () -> counts.unseen(asked, Urgency.HEADLINE), scope.memoryForAnIndex());
        Question plain = question.withPruning(Set.of());
        SharedIndex index = indexOf.apply(plain);
        Question rules = question.byHand();
        return new Searches(
                new LiveSearch(question, index, hidden, scope.newScope(), host),
                new LiveSearch(Solver.fullyPruned(question), index, hidden, scope.newScope(), host),
                rules.equals(plain) ? index : indexOf.apply(rules));
    }

    LiveSearch of(Mode mode) {
        return mode == Mode.EXPLORE ? solutions : steps;
    }

    /** Lets only the search of a mode work. */
    void activate(Mode mode) {
        if (mode == Mode.EXPLORE
                && solutions.subject() instanceof Question question
                && question.isSmall()
                && !question.tactics().isFaulty()) {
            // So that the results change in the same frame as the count.
            solutions.census().takeNow();
        }
        Stream.of(steps, solutions).forEach(search -> search.setActive(search.equals(of(mode))));
    }

    /** Brings one mode's search to the solution that another's has reached, unless it has reached that one too. */
    void carryOver(Mode from, Mode to) {
        BigInteger reached = of(from).player().position().found();
        Player player = of(to).player();
        if (!reached.equals(player.position().found())) {
            player.goTo(Place.ofSolution(reached));
        }
    }

    /** Goes to a scene's place. Explore has no steps of its own, so any place but a solution is kept for Watch. */
    void goTo(Place place, Mode mode) {
        Stream.of(steps, solutions).forEach(search -> search.player().restart());
        boolean isSolution =
                place instanceof Place.AtSolution || (place instanceof Place.At at && at.kind() == Step.Kind.FOUND);
        if (mode != Mode.TRY && !place.equals(Place.start())) {
            (isSolution ? of(mode) : steps).player().goTo(place);
        }
    }

    void releaseMemory() {
        steps.player().locator().index().release();
        byHand.release();
    }

    void close() {
        steps.close();
        solutions.close();
        releaseMemory();
    }
}

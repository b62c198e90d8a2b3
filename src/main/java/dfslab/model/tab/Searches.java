package dfslab.model.tab;

import dfslab.model.service.Host;
import dfslab.player.Player;
import dfslab.puzzle.Question;
import dfslab.puzzle.Solver;
import dfslab.scene.Mode;
import dfslab.scene.Place;
import dfslab.search.Step;
import dfslab.work.Scope;
import java.util.stream.Stream;

/**
 * The two searches for one question.
 *
 * @param steps the search as the user has set it up
 * @param solutions the same with every pruning rule, for Explore
 */
record Searches(LiveSearch steps, LiveSearch solutions) {
    static Searches of(Question question, Scope scope, Host host) {
        return new Searches(
                new LiveSearch(question, scope.newScope(), host),
                new LiveSearch(Solver.fullyPruned(question), scope.newScope(), host));
    }

    LiveSearch of(Mode mode) {
        return mode == Mode.EXPLORE ? solutions : steps;
    }

    /** Lets only the search of a mode work. */
    void activate(Mode mode) {
        Question question = solutions.question();
        if (mode == Mode.EXPLORE && question.isSmall() && !question.tactics().isFaulty()) {
            // So that the results change in the same frame as the count.
            solutions.census().takeNow();
        }
        Stream.of(steps, solutions).forEach(search -> search.setActive(search.equals(of(mode))));
    }

    /** Brings one mode's search to the solution that another's has reached, unless it has reached that one too. */
    void carryOver(Mode from, Mode to) {
        long reached = of(from).player().position().tally().solutions();
        Player player = of(to).player();
        if (reached != player.position().tally().solutions()) {
            player.goTo(reached == 0 ? Place.start() : new Place.AtSolution(reached));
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

    void close() {
        steps.close();
        solutions.close();
    }
}

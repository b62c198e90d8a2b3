package dfslab.teach.mode;

import dfslab.engine.marks.HasMarks;
import dfslab.engine.question.Question;
import dfslab.engine.search.Coverage;
import dfslab.engine.search.Refusal;
import dfslab.engine.search.Step;
import dfslab.engine.solve.Place;
import dfslab.engine.solve.Solver;
import dfslab.teach.player.LiveCensus;
import dfslab.teach.scene.Mode;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/**
 * What a tab says of the calls that pruning saves.
 *
 * @param withKey the key of the label under {@code callsWith}
 */
public record Pruning(String callsWithout, String callsWith, String withKey) {
    public static Pruning of(Tab tab) {
        Question question = tab.question();
        Optional<Coverage> made = Optional.of(tab.search().census())
                .filter(census -> !census.isGrowing())
                .map(LiveCensus::coverage);
        String own = Counts.calls(
                tab.search().subject().equals(question) ? made : tab.counts().stepsOf(question));
        if (!question.tactics().pruning().isEmpty()) {
            return new Pruning(
                    Counts.calls(tab.counts().stepsOf(question.withPruning(Set.of()))), own, "side.calls-with");
        }
        // With no rule switched on, the comparison shows what all of them would save.
        return question.isSmall() && !question.tactics().isFaulty()
                ? new Pruning(own, Counts.calls(tab.counts().stepsOf(Solver.fullyPruned(question))), "side.calls-all")
                : new Pruning(own, "–", "side.calls-with");
    }

    /** Whether the tab's search can be pruned now. */
    public static boolean isOffered(Tab tab) {
        return !tab.isIn(Mode.TRY)
                && tab.source()
                        .asked()
                        .filter(question -> !question.pruningRules().isEmpty()
                                && !question.tactics().isFaulty())
                        .isPresent();
    }

    /** A rule about marks is no use without any. */
    public static boolean matters(Refusal rule, Question question) {
        return !rule.losesSeenEdge()
                || question.tactics().prunes(rule)
                || (question instanceof HasMarks marked
                        && !marked.marks().seen().isEmpty());
    }

    /** In Watch the search stays at its path, which shows what the rule does to that. */
    public static void setRule(Tab tab, Refusal rule, boolean on) {
        Set<Refusal> rules = new HashSet<>(tab.question().tactics().pruning());
        if (on ? rules.add(rule) : rules.remove(rule)) {
            Step step = tab.activity().step();
            boolean stays = tab.isIn(Mode.WATCH) && !tab.activity().isMoving() && step.kind() != Step.Kind.READY;
            tab.editor().ask(tab.question().withPruning(rules));
            Place place = step.kind() == Step.Kind.REFUSE ? new Place.At(Step.Kind.ENTER, step.path()) : Place.of(step);
            if (stays) {
                tab.playback().move(player -> player.goTo(place));
            }
        }
    }
}

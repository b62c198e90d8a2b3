package dfslab.teach.exercise;

import dfslab.engine.question.Question;
import dfslab.engine.search.Path;
import dfslab.engine.search.Step;
import dfslab.engine.text.Message;
import dfslab.engine.traversal.Traversal;
import java.util.List;
import java.util.Optional;

/**
 * One question of a worksheet, with its computed answer.
 *
 * @param shown the step that its board shows
 * @param asked the steps that its answer speaks of. For a trace, they are the rows to fill in.
 */
public record Exercise(
        Kind kind,
        Question question,
        Step shown,
        Message prompt,
        Message answer,
        List<Step> asked,
        Optional<Traversal.Table> table) {
    public enum Kind {
        ORDER,
        TIMES,
        EDGES,
        NEXT,
        REFUSAL,
        REMAINING,
        COMPLETION,
        TRACE,
        TREE
    }

    /**
     * Whether this exercise shows, or asks again, a part of another's answer. Searches of one board from different starts can have
     * paths in common, so they are held against each other too.
     */
    public boolean givesAway(Exercise other) {
        if (table.isPresent()) {
            // Its board is at rest, but its answer is the whole of its search.
            return question.equals(other.question);
        }
        Path mine = shown.path();
        Path theirs = other.shown.path();
        return mine.equals(theirs)
                // The shape of a tree tells what follows each of its calls.
                || (kind == Kind.TREE && theirs.startsWith(mine))
                || other.asked.stream()
                        .anyMatch(step ->
                                step.path().sharedWith(mine) > step.path().sharedWith(theirs)
                                        || (other.table.isEmpty() && hasStep(step)));
    }

    private boolean hasStep(Step step) {
        return step.matches(shown) || asked.stream().anyMatch(step::matches);
    }
}

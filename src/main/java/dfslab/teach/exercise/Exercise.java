package dfslab.teach.exercise;

import dfslab.engine.question.HasTables;
import dfslab.engine.question.Question;
import dfslab.engine.search.Path;
import dfslab.engine.search.Step;
import dfslab.engine.text.Message;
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
        Optional<HasTables.Table> table) {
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

    /** Whether what this exercise shows tells a part of another's answer. */
    public boolean givesAway(Exercise other) {
        if (!question.equals(other.question)) {
            return false;
        }
        Path mine = shown.path();
        Path theirs = other.shown.path();
        return !question.backtracks()
                || mine.equals(theirs)
                // The shape of a tree tells what follows each of its calls.
                || (kind == Kind.TREE && theirs.startsWith(mine))
                || other.asked.stream()
                        .map(Step::path)
                        .anyMatch(path -> path.sharedWith(mine) > path.sharedWith(theirs));
    }
}

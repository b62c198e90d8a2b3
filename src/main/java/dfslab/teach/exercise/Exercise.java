package dfslab.teach.exercise;

import dfslab.engine.search.Step;
import dfslab.engine.text.Message;
import java.util.List;

/**
 * One question of a worksheet, with its computed answer.
 *
 * @param shown the step that its board shows
 * @param steps for a trace table, the steps to fill in
 */
public record Exercise(Kind kind, Step shown, Message prompt, Message answer, List<Step> steps) {
    public enum Kind {
        NEXT,
        REFUSAL,
        REMAINING,
        COMPLETION,
        TRACE,
        TREE
    }
}

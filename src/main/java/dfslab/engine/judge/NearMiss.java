package dfslab.engine.judge;

import dfslab.engine.question.Question;
import dfslab.engine.text.Message;

/**
 * A question that a program may answer in place of the one that was set.
 *
 * @param counts what it counts, to end the sentence "that is the number of…"
 */
public record NearMiss(Question question, Message counts) {}

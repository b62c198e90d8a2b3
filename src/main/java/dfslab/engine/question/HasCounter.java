package dfslab.engine.question;

/** A question with a faster way to count than its search. Any other question is counted by searching. */
public interface HasCounter extends Question {
    Counter counter();
}

package dfslab.puzzle;

/** A question about dots whose edges the user can mark as seen or unseen. */
public interface MarkedQuestion extends Question {
    Marks marks();

    MarkedQuestion with(Marks marks);
}

package dfslab.engine.question;

import java.util.Optional;

/** A question whose boards users can make themselves. The window keeps those boards in a list. */
public interface HasOwnBoards extends HasBoard {
    /** This question about another question's board, without marks or other choices. It is empty if the board is a built-in one. */
    Optional<Setup> ownBoardOf(Setup other);

    /** This question, with its options, on one of the user's saved boards. A board that was last shown on this tab keeps its own question. */
    Setup adopting(Setup saved);
}

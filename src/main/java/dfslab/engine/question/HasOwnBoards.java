package dfslab.engine.question;

import java.util.Optional;

/** A question whose boards users can make themselves. The window keeps those boards in a list. */
public interface HasOwnBoards extends HasBoard {
    /** The board alone, without marks or other choices; empty if it is a built-in one. */
    Optional<Setup> ownBoard(Appearance appearance);

    /** A board that was kept, asked about as this question asks. It is unchanged if it already belongs on this question's tab. */
    Setup adopting(Setup kept);
}

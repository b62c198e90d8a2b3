package dfslab.engine.question;

import dfslab.engine.picture.Role;
import java.util.List;

/**
 * What the tree shows of a recorded call besides its label.
 *
 * @param result what it returns; empty for nothing
 * @param leftChanged the colours of the variables that it does not leave as it has found them
 */
public record CallNote(String result, Repeat repeat, List<Role> leftChanged) {
    public static final CallNote NONE = new CallNote("", Repeat.NONE, List.of());

    /** What a call has in common with an earlier one. */
    public enum Repeat {
        NONE,
        ARGUMENTS,
        /** Also the state and the result, so that a memo could have answered it. */
        EVERYTHING
    }
}

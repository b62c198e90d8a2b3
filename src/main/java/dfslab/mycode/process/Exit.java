package dfslab.mycode.process;

/**
 * How a process has ended.
 *
 * @param code meaningless if it was stopped
 * @param errors the beginning and the end of its standard error
 */
public record Exit(Cause cause, int code, String output, String errors) {
    public enum Cause {
        BY_ITSELF,
        OUT_OF_TIME,
        TOO_MUCH_OUTPUT,
        /** The user has stopped it. */
        CANCELLED
    }

    public boolean succeeded() {
        return cause == Cause.BY_ITSELF && code == 0;
    }
}

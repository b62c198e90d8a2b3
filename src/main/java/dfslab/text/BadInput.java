package dfslab.text;

/** A failure that the user can mend by changing an argument or a file. */
public class BadInput extends Failure {
    public BadInput(Message message) {
        super(message);
    }

    public BadInput(String key, Object... arguments) {
        super(key, arguments);
    }

    /** The same cause, placed in a file or an option. */
    public BadInput in(String place) {
        return new BadInput("input.in", place, message());
    }

    public BadInput atLine(int line) {
        return new BadInput("input.line", Integer.toString(line), message());
    }
}

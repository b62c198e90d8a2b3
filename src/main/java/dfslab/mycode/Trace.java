package dfslab.mycode;

import dfslab.engine.search.Path;
import dfslab.engine.text.Message;
import dfslab.mycode.log.CallLog;
import dfslab.mycode.log.CallTree;
import dfslab.mycode.process.Exit;
import dfslab.mycode.process.RunFailure;
import dfslab.mycode.recursion.Recursion;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * What has come of running a program that is not judged.
 *
 * @param remarks what the user has to know to read the calls
 */
public record Trace(Recursion recursion, Exit exit, Optional<RunFailure> failure, List<Message> remarks) {
    /** The number of calls, if that is all that the program would make. */
    public OptionalInt total() {
        CallTree calls = recursion.calls();
        return failure.isEmpty() && calls.end() == CallLog.End.WHOLE
                ? OptionalInt.of(calls.size())
                : OptionalInt.empty();
    }

    /** The calls that were under way when the program failed, if the recording goes that far. */
    public Optional<Path> failedIn() {
        CallTree calls = recursion.calls();
        return failure.map(any -> calls.lastStack())
                .filter(stack ->
                        !stack.isEmpty() && (calls.end() == CallLog.End.WHOLE || calls.end() == CallLog.End.DEEP));
    }

    /** Why it has failed, and then the remarks. */
    public List<Message> notes() {
        return Stream.concat(failure.map(RunFailure::message).stream(), remarks.stream())
                .toList();
    }
}

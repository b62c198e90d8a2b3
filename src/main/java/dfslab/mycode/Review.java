package dfslab.mycode;

import dfslab.engine.judge.Verdict;
import dfslab.engine.text.Message;
import dfslab.mycode.calls.Evidence;
import dfslab.mycode.calls.RecordedSearch;
import dfslab.mycode.process.Exit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What has come of running a program.
 *
 * @param verdict on its output, or why it gave none
 * @param remarks on its search, a paragraph each
 * @param line where it has crashed; 0 if it has not, or that is not known
 * @param exhibit the difference in our own search
 */
public record Review(
        boolean right,
        Message verdict,
        List<Message> remarks,
        RecordedSearch search,
        Optional<Evidence> evidence,
        Optional<Verdict.Exhibit> exhibit,
        int line,
        String input,
        Exit exit) {
    public String output() {
        return exit.output();
    }

    Review withVerdict(Message other) {
        return new Review(right, other, remarks, search, evidence, exhibit, line, input, exit);
    }

    /** Adds to the verdict what the program was run on. */
    Review concluding(Message tested) {
        return withVerdict(verdict.then(tested));
    }

    Review noting(Message remark) {
        return new Review(
                right,
                verdict,
                Stream.concat(Stream.of(remark), remarks.stream()).toList(),
                search,
                evidence,
                exhibit,
                line,
                input,
                exit);
    }
}

package dfslab.mycode.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;

class RunFailureTest {
    private static final String CALLS = """
            Traceback (most recent call last):
              File "program.py", line 9, in <module>
              File "program.py", line 4, in f
              [Previous line repeated 1013 more times]
              File "program.py", line 1, in f
            """;

    @Test
    void anOverflowIsOnTheLineThatCallsAndNotWhereTheRoomRanOut() {
        assertThat(lineOf(CALLS + "RecursionError: maximum recursion depth exceeded"))
                .isEqualTo(4);
    }

    @Test
    void anyOtherErrorIsOnTheInnermostLine() {
        assertThat(lineOf(CALLS + "ZeroDivisionError: division by zero")).isEqualTo(1);
    }

    private static int lineOf(String errors) {
        return RunFailure.of(new Exit(Exit.Cause.BY_ITSELF, 1, "", errors), "program.py", 10, Optional.empty(), 0)
                .orElseThrow()
                .line();
    }
}

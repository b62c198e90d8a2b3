package dfslab.mycode.process;

import dfslab.engine.text.InputText;
import dfslab.engine.text.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Why a program did not come to its end.
 *
 * @param line where it happened; 0 if that is not known
 */
public record RunFailure(Message message, int line) {
    private static final Pattern OVERFLOW = Pattern.compile("StackOverflowError|RecursionError");
    /** Java and Python end with exit code 0 after an exception in any thread but the main one. */
    private static final Pattern THREAD_DIED = Pattern.compile("(?m)^Exception in thread ");

    /** What {@code tracer.c} prints when a compiler's check has failed. */
    private static final Pattern OUT_OF_BOUNDS = Pattern.compile("dfslab: index (-?\\d+) of '?([^'\\n]*)");

    private static final String NO_RETURN = "dfslab: no return";
    private static final Pattern CONTAINER_CHECK = Pattern.compile(
            "Assertion '(__n|__pos|!|this->).*' failed|libc\\+\\+ Hardening|assertion __n|dfslab: library check: .*(out of bounds|empty)");
    private static final Pattern JAVA_THROWN =
            Pattern.compile("(?m)^Exception in thread \".*?\" (?:java\\.\\w+\\.)?(.*)");

    /** The exit codes of a signal on Unix, and of an exception on Windows. */
    private static final Map<Integer, String> CRASHES = Map.of(
            139, "code.crash-memory",
            135, "code.crash-memory",
            0xC0000005, "code.crash-memory",
            136, "code.crash-division",
            0xC0000094, "code.crash-division");

    public static boolean endedNormally(Exit exit) {
        return exit.succeeded() && !THREAD_DIED.matcher(exit.errors()).find();
    }

    /**
     * Empty if all went well.
     *
     * @param tooDeep what to say in place of the cause, if the recursion has gone too deep
     * @param lastLine the line that was running last, for when the program's own message names none
     */
    public static Optional<RunFailure> of(
            Exit exit, String fileName, int seconds, Optional<Message> tooDeep, int lastLine) {
        if (endedNormally(exit)) {
            return Optional.empty();
        }
        int named = lineIn(exit, fileName);
        if (exit.errors().contains(NO_RETURN)) {
            return Optional.of(new RunFailure(Message.of("code.no-return", Integer.toString(named)), named));
        }
        Message why = tooDeep.orElseGet(() -> switch (exit.cause()) {
            case OUT_OF_TIME -> Message.of("code.out-of-time", seconds);
            case TOO_MUCH_OUTPUT -> Message.of("code.too-much-output", BuildFolder.MOST_OUTPUT_MB);
            case CANCELLED -> Message.of("code.cancelled");
            case BY_ITSELF -> crash(exit);
        });
        int line = named > 0 ? named : lastLine;
        return Optional.of(
                new RunFailure(line == 0 ? why : why.then(Message.of("code.at-line", Integer.toString(line))), line));
    }

    /** Whether Java or Python has ended the program for the depth of its calls. */
    public static boolean hasOverflowed(Exit exit) {
        return OVERFLOW.matcher(exit.errors()).find();
    }

    /** Java names the innermost call first, and Python last. */
    private static int lineIn(Exit exit, String fileName) {
        List<Integer> lines = Pattern.compile(Pattern.quote(fileName) + "(?::|\", line )(\\d{1,9})")
                .matcher(exit.errors())
                .results()
                .map(place -> Integer.parseInt(place.group(1)))
                .toList();
        // After an overflow, the innermost line is only where the room ran out, perhaps in the tracer's own code.
        int skipped = hasOverflowed(exit) && lines.size() > 1 ? 1 : 0;
        return lines.isEmpty() ? 0 : lines.get(fileName.endsWith(".py") ? lines.size() - 1 - skipped : skipped);
    }

    private static Message crash(Exit exit) {
        Matcher index = OUT_OF_BOUNDS.matcher(exit.errors());
        if (index.find()) {
            return Message.of("code.out-of-bounds", index.group(1), InputText.excerpt(index.group(2)));
        }
        if (CONTAINER_CHECK.matcher(exit.errors()).find()) {
            return Message.of("code.outside-container");
        }
        if (CRASHES.containsKey(exit.code())) {
            return Message.of("code.crashed", Message.of(CRASHES.get(exit.code())));
        }
        Matcher thrown = JAVA_THROWN.matcher(exit.errors());
        String said = thrown.find()
                ? thrown.group(1)
                : exit.errors()
                        .strip()
                        .lines()
                        .reduce("", (earlier, later) -> later)
                        .strip();
        return said.isEmpty()
                ? Message.of("code.exit-code", Integer.toString(exit.code()))
                : Message.of("code.crashed", InputText.excerpt(said, 160));
    }
}

package dfslab.mycode.process;

import dfslab.text.InputText;
import dfslab.text.Message;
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
public record Mishap(Message message, int line) {
    private static final Pattern OVERFLOW = Pattern.compile("StackOverflowError|RecursionError");
    private static final Pattern JAVA_THROWN =
            Pattern.compile("(?m)^Exception in thread \".*?\" (?:java\\.\\w+\\.)?(.*)");

    /** The exit codes of a signal on Unix, and of an exception on Windows. */
    private static final Map<Integer, String> CRASHES = Map.of(
            139, "code.crash-memory",
            135, "code.crash-memory",
            0xC0000005, "code.crash-memory",
            136, "code.crash-division",
            0xC0000094, "code.crash-division");

    /** Empty if all went well. {@code wentDeep} says that a recursion went deeper than any search on these boards could. */
    public static Optional<Mishap> of(Exit exit, String fileName, int seconds, boolean wentDeep) {
        if (exit.succeeded()) {
            return Optional.empty();
        }
        Message why = wentDeep || OVERFLOW.matcher(exit.errors()).find()
                ? Message.of("code.endless-recursion")
                : switch (exit.cause()) {
                    case OUT_OF_TIME -> Message.of("code.out-of-time", seconds);
                    case TOO_MUCH_OUTPUT -> Message.of("code.too-much-output", Workshop.MOST_OUTPUT_MB);
                    case BY_ITSELF -> crash(exit);
                };
        // Java names the innermost call first, and Python last.
        List<Integer> lines = Pattern.compile(Pattern.quote(fileName) + "(?::|\", line )(\\d{1,9})")
                .matcher(exit.errors())
                .results()
                .map(place -> Integer.parseInt(place.group(1)))
                .toList();
        int line = lines.isEmpty() ? 0 : lines.get(fileName.endsWith(".py") ? lines.size() - 1 : 0);
        return Optional.of(
                new Mishap(line == 0 ? why : why.then(Message.of("code.at-line", Integer.toString(line))), line));
    }

    private static Message crash(Exit exit) {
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

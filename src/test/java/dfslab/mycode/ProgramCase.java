package dfslab.mycode;

import dfslab.Samples;
import java.util.List;
import java.util.stream.Stream;

/**
 * One of the small programs in a file of samples/cases. It begins with "==" and its name. Then come lines of the form "key: value", and
 * then its text. In a value, " / " stands for a new line. These are the keys:
 *
 * <ul>
 *   <li>{@code input}, {@code call}: what it is given
 *   <li>{@code tools}: "libc++" or "java25", if the usual compilers will not do
 *   <li>{@code says}, {@code never}: a text that the summary, the notes or the calls must have, or must not have
 *   <li>{@code prints}: the output of a file that has no main function, and so cannot be run plainly
 *   <li>{@code stopped}: the output up to a fault that our checks stop, and that a plain run may get past
 * </ul>
 */
record ProgramCase(String name, List<String> headers, String text) {
    static Stream<ProgramCase> in(String file) {
        return Stream.of(Samples.text("cases/" + file).split("(?m)^== ", -1))
                .skip(1)
                .map(ProgramCase::of);
    }

    private static ProgramCase of(String section) {
        List<String> lines = section.lines().toList();
        List<String> headers = lines.stream()
                .skip(1)
                .takeWhile(line -> line.matches("[a-z]+: .*"))
                .toList();
        return new ProgramCase(
                lines.get(0), headers, String.join("\n", lines.subList(1 + headers.size(), lines.size())) + "\n");
    }

    List<String> all(String key) {
        return headers.stream()
                .filter(line -> line.startsWith(key + ": "))
                .map(line -> line.substring(key.length() + 2).replace(" / ", "\n"))
                .toList();
    }

    /** Empty if there is none. */
    String one(String key) {
        return String.join("", all(key));
    }

    @Override
    public String toString() {
        return name;
    }
}

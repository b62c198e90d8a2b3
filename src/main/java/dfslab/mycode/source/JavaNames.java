package dfslab.mycode.source;

import java.util.StringJoiner;
import java.util.stream.IntStream;

/**
 * The names that Java insists on, whatever the user's file is called.
 *
 * @param file that of the public class
 * @param mainClass in full, as {@code java} takes it
 */
public record JavaNames(String file, String mainClass) {
    static JavaNames of(Outline outline, String firstMethod) {
        Code code = outline.code();
        int main = outline.routines().stream()
                .filter(routine -> routine.name().equals(firstMethod))
                .mapToInt(Routine::head)
                .findFirst()
                .orElse(-1);
        String file = "Main";
        StringJoiner around = new StringJoiner("$").setEmptyValue(file);
        int outerEnd = 0;
        for (int at = 0; at < code.size(); at++) {
            if (code.is(at, "class") && !code.is(at - 1, ".") && code.isWord(at + 1)) {
                int brace = next(code, at, "{");
                if (at >= outerEnd && (code.is(at - 1, "public") || code.is(at - 2, "public"))) {
                    file = code.text(at + 1);
                }
                if (code.inside(brace).contains(main)) {
                    around.add(code.text(at + 1));
                }
                outerEnd = Math.max(outerEnd, code.partner(brace));
            }
        }
        String home = code.is(0, "package") ? code.text(new Code.Span(1, next(code, 0, ";"))) + "." : "";
        return new JavaNames(file + ".java", home + around);
    }

    private static int next(Code code, int from, String text) {
        return IntStream.range(from, code.size())
                .filter(at -> code.is(at, text))
                .findFirst()
                .orElse(code.size());
    }
}

package dfslab.mycode.source;

import java.util.Comparator;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/**
 * The names that Java insists on, whatever the user's file is called.
 *
 * @param file that of the public class
 * @param mainClass in full, as {@code java} takes it
 * @param needsJava25 whether it has no {@code public static void main(String[])}, or no class around its methods
 */
public record JavaNames(String file, String mainClass, boolean needsJava25) {
    /** What is put around the methods of a file that has no class. */
    static final String COMPACT_CLASS = "import module java.base; class CompactSourceFile { ";

    static JavaNames of(Outline outline, String firstMethod) {
        Code code = outline.code();
        Optional<Routine> first = outline.routines().stream()
                .filter(routine -> routine.name().equals(firstMethod))
                .max(Comparator.comparing(routine -> isClassicMain(code, routine)));
        int main = first.map(Routine::head).orElse(-1);
        String file = "Main";
        StringJoiner around = new StringJoiner("$").setEmptyValue(file);
        int outerEnd = 0;
        for (int at = 0; at < code.size(); at++) {
            if (declaresType(code, at)) {
                int brace = next(code, at, "{");
                if (at >= outerEnd && hasModifier(code, at, "public")) {
                    file = code.text(at + 1);
                }
                if (code.inside(brace).contains(main)) {
                    around.add(code.text(at + 1));
                }
                outerEnd = Math.max(outerEnd, code.partner(brace));
            }
        }
        String home = code.is(0, "package") ? code.text(new Code.Span(1, next(code, 0, ";"))) + "." : "";
        boolean hasNewMain = firstMethod.equals("main")
                && first.filter(routine -> !isClassicMain(code, routine)).isPresent();
        return new JavaNames(
                file + ".java", home + around, hasNewMain || code.source().contains(COMPACT_CLASS));
    }

    private static boolean declaresType(Code code, int at) {
        return code.isWord(at + 1)
                && !code.is(at - 1, ".")
                && (code.is(at, "class", "interface", "enum") || (code.is(at, "record") && code.is(at + 2, "(", "<")));
    }

    private static boolean hasModifier(Code code, int declared, String modifier) {
        return IntStream.iterate(declared - 1, at -> at >= 0 && !code.is(at, ";", "{", "}"), at -> at - 1)
                .anyMatch(at -> code.is(at, modifier));
    }

    /** A method of an interface is public without saying so. */
    private static boolean isClassicMain(Code code, Routine routine) {
        boolean isInInterface = IntStream.range(0, routine.head())
                .anyMatch(at -> code.is(at, "interface")
                        && code.inside(next(code, at, "{")).contains(routine.head()));
        return hasModifier(code, routine.head(), "static")
                && (isInInterface || hasModifier(code, routine.head(), "public"))
                && code.text(routine.parameterList()).matches("[^,]*String[^,]*[\\[.][^,]*");
    }

    private static int next(Code code, int from, String text) {
        return IntStream.range(from, code.size())
                .filter(at -> code.is(at, text))
                .findFirst()
                .orElse(code.size());
    }
}

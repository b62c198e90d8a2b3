package dfslab.engine.text;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The names that enum constants have on the command line, in scenes and in settings: {@code half-turn}. */
public final class Words {
    private Words() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static <E extends Enum<E>> E parse(Class<E> type, String word) {
        return oneOf(List.of(type.getEnumConstants()), Words::of, word);
    }

    /** The choice whose name the user typed. */
    public static <T> T oneOf(List<T> choices, Function<T, String> name, String word) {
        List<String> names = choices.stream().map(name).toList();
        return choices.get(names.indexOf(oneOf(names, word)));
    }

    /** The choice that the user typed, or a message that lists the choices. */
    public static String oneOf(List<String> choices, String word) {
        String plain = InputText.plain(word).strip().toLowerCase(Locale.ROOT);
        if (!choices.contains(plain)) {
            throw new BadInput("input.choice", InputText.excerpt(word), String.join(", ", choices));
        }
        return plain;
    }

    /** The items of a list that is separated by commas or spaces. */
    public static List<String> items(String list) {
        return Patterns.findAll(Pattern.compile("[^\\s,]+"), InputText.plain(list));
    }

    /** The same, but the items may also be chained with dashes, as in {@code 4-2-1}. */
    public static List<String> chained(String list) {
        return items(InputText.plain(list).replaceAll("(?<=[^\\s,–-])\\s*[-–]\\s*(?=[^\\s,–-])", ","));
    }
}

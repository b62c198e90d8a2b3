package dfslab.engine.text;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The languages of the message bundles. In a bundle, <code>{0}</code> stands for an argument, and
 * <code>{0|route|routes}</code> picks a word by whether that argument is 1. Numbers get thousands separators.
 */
public enum Language {
    ENGLISH("en"),
    CHINESE("zh");

    private static final List<String> TOPICS =
            List.of("input", "graphs", "search", "teaching", "window", "command", "code");

    /** The bundles that have been read: under a language's tag the shared one, and under a tag and an id a problem's. */
    private static final Map<String, Map<String, String>> BUNDLES = new ConcurrentHashMap<>();

    private final String tag;

    Language(String tag) {
        this.tag = tag;
    }

    public static Language of(Locale locale) {
        return locale.getLanguage().equals(CHINESE.tag) ? CHINESE : ENGLISH;
    }

    public String tag() {
        return tag;
    }

    public String say(String key, Object... arguments) {
        return say(Message.of(key, arguments));
    }

    public String say(Message message) {
        String template = templateOf(message.key());
        if (template == null) {
            throw new IllegalArgumentException("No message '" + message.key() + "' in " + tag);
        }
        template = template.replace("\\n", "\n");
        StringBuilder text = new StringBuilder();
        int done = 0;
        // A pattern would be slow in a browser.
        for (int open = template.indexOf('{'); open >= 0; open = template.indexOf('{', open + 1)) {
            int close = template.indexOf('}', open);
            if (close > open + 1
                    && Character.isDigit(template.charAt(open + 1))
                    && (close == open + 2 || template.charAt(open + 2) == '|')) {
                text.append(template, done, open).append(fill(template.substring(open + 1, close), message));
                done = close + 1;
            }
        }
        return done == 0
                ? template
                : text.append(template, done, template.length()).toString();
    }

    private String fill(String placeholder, Message message) {
        Object argument = message.arguments().get(placeholder.charAt(0) - '0');
        if (placeholder.length() > 1) {
            int between = placeholder.lastIndexOf('|');
            return argument.toString().equals("1")
                    ? placeholder.substring(2, between)
                    : placeholder.substring(between + 1);
        }
        if (argument instanceof Message inner) {
            return say(inner);
        }
        return argument instanceof Number number ? Numbers.grouped(number) : argument.toString();
    }

    /** A key that is not in the shared bundles begins with the id of the problem that it belongs to. */
    private @Nullable String templateOf(String key) {
        String ending = "_" + tag + ".properties";
        String shared = BUNDLES.computeIfAbsent(
                        tag, any -> parse(TOPICS.stream().map(topic -> Assets.text("messages/" + topic + ending))))
                .get(key);
        if (shared != null) {
            return shared;
        }
        String problemId = key.substring(0, Math.max(0, key.indexOf('.')));
        return BUNDLES.computeIfAbsent(
                        tag + " " + problemId, any -> parse(Assets.ofProblem(problemId, "messages" + ending).stream()))
                .get(key);
    }

    /** A bundle has a line {@code key=text} for each message. {@link java.util.Properties} would garble Chinese in the browser. */
    private static Map<String, String> parse(Stream<String> texts) {
        Map<String, String> bundle = new HashMap<>();
        for (String line : texts.flatMap(Patterns::lines).toList()) {
            int equals = line.indexOf('=');
            if (equals > 0 && !line.startsWith("#")) {
                bundle.put(line.substring(0, equals), line.substring(equals + 1));
            }
        }
        return bundle;
    }
}

package dfslab.engine.text;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The languages of the message bundles. In a bundle, <code>{0}</code> stands for an argument, and
 * <code>{0|route|routes}</code> picks a word by whether that argument is 1. Numbers get thousands separators.
 */
public enum Language {
    ENGLISH("en"),
    CHINESE("zh");

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d)(?:\\|([^|}]*)\\|([^|}]*))?}");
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
        return Patterns.replace(PLACEHOLDER, template, match -> fill(match, message));
    }

    private String fill(MatchResult match, Message message) {
        Object argument = message.arguments().get(Integer.parseInt(match.group(1)));
        if (match.group(2) != null) {
            return match.group(argument.toString().equals("1") ? 2 : 3);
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
        for (String line :
                texts.flatMap(text -> Stream.of(text.split("\n", -1))).toList()) {
            int equals = line.indexOf('=');
            if (equals > 0 && !line.startsWith("#")) {
                bundle.put(line.substring(0, equals), line.substring(equals + 1).replace("\\n", "\n"));
            }
        }
        return bundle;
    }
}

package dfslab.text;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The languages of the message bundles. In a bundle, <code>{0}</code> stands for an argument, and
 * <code>{0|route|routes}</code> picks a word by whether that argument is 1. Numbers get thousands separators.
 */
public enum Language {
    ENGLISH("en"),
    CHINESE("zh");

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d)(?:\\|([^|}]*)\\|([^|}]*))?}");
    private static final List<String> TOPICS =
            List.of("input", "graphs", "puzzles", "teaching", "window", "command", "code");
    private static final Map<Language, Properties> BUNDLES = new ConcurrentHashMap<>();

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
        String template = BUNDLES.computeIfAbsent(this, Language::load).getProperty(message.key());
        if (template == null) {
            throw new IllegalArgumentException("No message '" + message.key() + "' in " + tag);
        }
        return PLACEHOLDER.matcher(template).replaceAll(match -> Matcher.quoteReplacement(fill(match, message)));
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

    private Properties load() {
        Properties bundle = new Properties();
        try {
            for (String topic : TOPICS) {
                bundle.load(new StringReader(Assets.text("messages/" + topic + "_" + tag + ".properties")));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bundle;
    }
}

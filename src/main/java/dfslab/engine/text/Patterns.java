package dfslab.engine.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Streams of matches and lines. The JDK has methods for these, but the browser's class library lacks them. */
public final class Patterns {
    /** A space of any kind, or a tab. It stands for {@code \h}, which the browser's patterns lack too. */
    public static final String SPACE = "[\\t\\p{Zs}]";

    private Patterns() {}

    /** The matches in a text, found as they are asked for. */
    public static Stream<MatchResult> matches(Pattern pattern, String text) {
        Matcher matcher = pattern.matcher(text);
        return Stream.generate(() -> matcher).takeWhile(Matcher::find).map(Matcher::toMatchResult);
    }

    public static List<String> findAll(Pattern pattern, String text) {
        List<String> found = new ArrayList<>();
        for (Matcher matcher = pattern.matcher(text); matcher.find(); ) {
            found.add(matcher.group());
        }
        return found;
    }

    /** Replaces each match with plain text. */
    public static String replace(Pattern pattern, String text, Function<MatchResult, String> replacement) {
        StringBuilder replaced = new StringBuilder();
        int done = 0;
        for (Matcher matcher = pattern.matcher(text); matcher.find(); done = matcher.end()) {
            replaced.append(text, done, matcher.start()).append(replacement.apply(matcher));
        }
        return replaced.append(text, done, text.length()).toString();
    }

    /** The lines of a text, without their ends. */
    public static Stream<String> lines(String text) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) == '\n' || text.charAt(at) == '\r') {
                lines.add(text.substring(start, at));
                at += text.startsWith("\r\n", at) ? 1 : 0;
                start = at + 1;
            }
        }
        if (start < text.length()) {
            lines.add(text.substring(start));
        }
        return lines.stream();
    }
}

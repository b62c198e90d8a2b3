package dfslab.web.markup;

import static java.util.stream.Collectors.joining;

import dfslab.engine.text.RichText;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A piece of a web page. Text gets into one only through {@link #text} or an attribute, and both escape it. */
public final class Html {
    public static final Html NOTHING = new Html("");

    private final String markup;

    private Html(String markup) {
        this.markup = markup;
    }

    public static Html text(String text) {
        return new Html(escaped(text));
    }

    /** Markup of the program's own making, with any users' text escaped already. */
    public static Html trusted(String markup) {
        return new Html(markup);
    }

    public static Html all(Stream<Html> parts) {
        return new Html(parts.map(Html::toString).collect(joining()));
    }

    public static Html all(Html... parts) {
        return all(Stream.of(parts));
    }

    public static Html when(boolean isWanted, Supplier<Html> part) {
        return isWanted ? part.get() : NOTHING;
    }

    /** A lesson's text, with its bold and its code. */
    public static Html rich(String text) {
        return all(RichText.parse(text).stream().map(span -> switch (span.style()) {
            case PLAIN -> text(span.text());
            case BOLD -> tag("b").of(span.text());
            case CODE -> tag("code").of(span.text());
        }));
    }

    /** An element such as {@code p} or, with its classes, {@code p.muted}. */
    public static Tag tag(String selector) {
        int dot = selector.indexOf('.');
        return dot < 0
                ? new Tag(selector, "")
                : new Tag(selector.substring(0, dot), "")
                        .with("class", selector.substring(dot + 1).replace('.', ' '));
    }

    public record Tag(String name, String attributes) {
        public Tag with(String attribute, Object value) {
            return new Tag(name, attributes + " " + attribute + "=\"" + escaped(value.toString()) + "\"");
        }

        public Tag flagged(String attribute, boolean on) {
            return on ? with(attribute, "") : this;
        }

        public Html of(Html... content) {
            return new Html("<" + name + attributes + ">" + all(content) + "</" + name + ">");
        }

        public Html of(String text) {
            return of(text(text));
        }

        public Html empty() {
            return new Html("<" + name + attributes + ">");
        }
    }

    /** The result is also XML, which cannot hold most control characters or half a pair of surrogates. */
    static String escaped(String text) {
        StringBuilder markup = new StringBuilder();
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            int letter = text.codePointAt(at);
            boolean isAllowed = letter == '\n'
                    || letter == '\t'
                    || (letter >= ' ' && letter < 0xD800)
                    || (letter >= 0xE000 && letter <= 0xFFFD)
                    || letter > 0xFFFF;
            switch (letter) {
                case '&' -> markup.append("&amp;");
                case '<' -> markup.append("&lt;");
                case '>' -> markup.append("&gt;");
                case '"' -> markup.append("&quot;");
                default -> markup.appendCodePoint(isAllowed ? letter : 0xFFFD);
            }
        }
        return markup.toString();
    }

    @Override
    public String toString() {
        return markup;
    }
}

package dfslab.io.web;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;

/** A piece of a web page. Text gets into one only through {@link #text} or an attribute, and both escape it. */
final class Html {
    static final Html NOTHING = new Html("");

    private final String markup;

    private Html(String markup) {
        this.markup = markup;
    }

    static Html text(String text) {
        return new Html(escaped(text));
    }

    /** Markup of the program's own making, with any users' text escaped already. */
    static Html trusted(String markup) {
        return new Html(markup);
    }

    static Html all(Stream<Html> parts) {
        return new Html(parts.map(Html::toString).collect(joining()));
    }

    static Html all(Html... parts) {
        return all(Stream.of(parts));
    }

    /** An element such as {@code p} or, with its classes, {@code p.muted}. */
    static Tag tag(String selector) {
        String[] parts = selector.split("\\.", 2);
        Tag tag = new Tag(parts[0], "");
        return parts.length == 1 ? tag : tag.with("class", parts[1].replace('.', ' '));
    }

    record Tag(String name, String attributes) {
        Tag with(String attribute, Object value) {
            return new Tag(name, attributes + " " + attribute + "=\"" + escaped(value.toString()) + "\"");
        }

        Tag flagged(String attribute, boolean on) {
            return on ? with(attribute, "") : this;
        }

        Html of(Html... content) {
            return new Html("<" + name + attributes + ">" + all(content) + "</" + name + ">");
        }

        Html of(String text) {
            return of(text(text));
        }

        Html empty() {
            return new Html("<" + name + attributes + ">");
        }
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replaceAll("[\\p{Cc}\\p{Cs}&&[^\\n\\t]]", "\uFFFD");
    }

    @Override
    public String toString() {
        return markup;
    }
}

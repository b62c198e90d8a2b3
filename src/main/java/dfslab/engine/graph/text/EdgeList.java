package dfslab.engine.graph.text;

import dfslab.engine.graph.Graph;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Message;
import dfslab.engine.text.Patterns;
import dfslab.engine.text.Words;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A graph on one line, as scenes have it: {@code 1-2,2>3,3-1}, where {@code >} is a one-way edge. A name on its own declares a vertex. The vertices are
 * in the order of first mention, except that whole numbers are sorted unless all of them are declared up front.
 */
public final class EdgeList {
    private static final Pattern ARROW = Pattern.compile(" ?(?:-*>|→) ?");
    private static final Pattern DASH = Pattern.compile(" ?(?:--|[-–—−]) ?");
    private static final Pattern ESCAPES = Pattern.compile("%u(\\p{XDigit}{4})|(?:%\\p{XDigit}\\p{XDigit})++");

    private EdgeList() {}

    /** Text that {@link #parse} turns back into an equal graph. */
    public static String write(Graph graph) {
        List<String> names = graph.names().stream().map(EdgeList::escape).toList();
        Set<Integer> mentioned = graph.links().stream()
                .flatMap(link -> Stream.of(link.from(), link.to()))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        List<Integer> all = IntStream.range(0, graph.size()).boxed().toList();

        List<Integer> alone =
                all.stream().filter(vertex -> !mentioned.contains(vertex)).toList();
        List<String> asRead = Stream.concat(mentioned.stream(), alone.stream())
                .map(graph.names()::get)
                .toList();
        Stream<String> links = graph.links().stream()
                .map(link -> names.get(link.from()) + (link.oneWay() ? ">" : "-") + names.get(link.to()));
        // The vertices are declared first only if they would otherwise be read in another order.
        return (GraphBuilder.numericOrder(asRead).equals(graph.names())
                        ? Stream.concat(links, alone.stream().map(names::get))
                        : Stream.concat(names.stream(), links))
                .collect(Collectors.joining(","));
    }

    public static LoadedGraph parse(String text) {
        GraphBuilder builder = new GraphBuilder(Message.of("graph.form.edges"));
        int declaredUpFront = 0;
        boolean anyEdge = false;
        for (String item : items(text)) {
            List<String> path = Arrays.stream(item.split("[->]", -1))
                    .map(EdgeList::unescape)
                    .toList();
            if (path.contains("")
                    || item.contains("<")
                    || (item.contains(" ") && (path.size() != 2 || item.matches("[->\\d ]*")))) {
                throw new BadInput("graph.edges.item", InputText.excerpt(item));
            }
            builder.vertex(path.get(0));
            String signs = item.replaceAll("[^->]", "");
            for (int at = 1; at < path.size(); at++) {
                builder.link(path.get(at - 1), path.get(at), signs.charAt(at - 1) == '>');
                anyEdge = true;
            }
            declaredUpFront = anyEdge ? declaredUpFront : builder.size();
        }

        return builder.buildVerbatim(declaredUpFront == builder.size());
    }

    /** Commas part the items. So do spaces, unless they are inside a name. */
    private static List<String> items(String text) {
        String plain = DASH.matcher(ARROW.matcher(InputText.plain(text).replaceAll("[ \t]+", " "))
                        .replaceAll(">"))
                .replaceAll("-");
        List<String> items = new ArrayList<>();
        for (String part : plain.split("[,;\r\n]", -1)) {
            List<String> words = Words.items(part);
            if (words.stream().allMatch(word -> word.contains("-") || word.contains(">"))) {
                items.addAll(words);
            } else {
                items.add(part.strip());
            }
        }
        return items;
    }

    /** A name with nothing left in it that a list, a scene or a shell would take for punctuation. */
    public static String escape(String name) {
        StringBuilder escaped = new StringBuilder();
        name.codePoints().forEach(point -> {
            String character = new String(Character.toChars(point));
            if (point == '_'
                    || point == '.'
                    || (Character.isLetterOrDigit(point)
                            && InputText.plain(character).equals(character))) {
                escaped.append(character);
            } else if (Character.getType(point) == Character.SURROGATE) {
                // Half a character has no UTF-8.
                escaped.append("%u").append(hex(point, 4));
            } else {
                for (byte part : character.getBytes(StandardCharsets.UTF_8)) {
                    escaped.append('%').append(hex(part, 2));
                }
            }
        });
        return escaped.toString();
    }

    /** The last so many hexadecimal digits of a number. */
    private static String hex(int number, int digits) {
        return Integer.toHexString(0x10000 | (number & 0xFFFF))
                .substring(5 - digits)
                .toUpperCase(Locale.ROOT);
    }

    /** Undoes {@link #escape}. A percent sign that begins no escape stands for itself. */
    public static String unescape(String name) {
        return Patterns.replace(ESCAPES, name, match -> decode(match));
    }

    private static String decode(MatchResult escapes) {
        if (escapes.group(1) != null) {
            return String.valueOf((char) Integer.parseInt(escapes.group(1), 16));
        }
        String text = escapes.group();
        byte[] bytes = new byte[text.length() / 3];
        for (int at = 0; at < bytes.length; at++) {
            bytes[at] = (byte) Integer.parseInt(text.substring(3 * at + 1, 3 * at + 3), 16);
        }
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        } catch (CharacterCodingException e) {
            throw new BadInput("graph.edges.escape", InputText.excerpt(escapes.group()));
        }
    }
}

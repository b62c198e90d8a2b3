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
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A graph on one line, as scenes have it: {@code 1-2,2-3,3-1}. A name on its own declares a vertex. The vertices are
 * in the order of first mention, except that whole numbers are sorted unless all of them are declared up front.
 */
public final class EdgeList {
    private static final Pattern DASH = Pattern.compile(" ?(?:->|--|[-–—−]) ?");
    private static final Pattern ESCAPES = Pattern.compile("%u(\\p{XDigit}{4})|(?:%\\p{XDigit}{2})++");

    private EdgeList() {}

    /** Text that {@link #parse} turns back into an equal graph. */
    public static String write(Graph graph) {
        List<String> names = graph.names().stream().map(EdgeList::escape).toList();
        boolean numbers = graph.names().stream().allMatch(GraphBuilder::isWhole);
        if (!numbers) {
            return inOrderOfMention(graph, names);
        }
        // Sorting settles the order only if it is the graph's own, and no two numbers tie, as 1 and 01 do.
        boolean rising = IntStream.range(1, names.size())
                .allMatch(at -> Long.parseLong(names.get(at - 1)) < Long.parseLong(names.get(at)));
        Stream<String> declared = IntStream.range(0, names.size())
                .filter(vertex -> !rising || graph.degree(vertex) == 0)
                .mapToObj(names::get);
        Stream<String> edges = graph.edges().stream().map(edge -> names.get(edge.low()) + "-" + names.get(edge.high()));
        return Stream.concat(declared, edges).collect(Collectors.joining(","));
    }

    private static String inOrderOfMention(Graph graph, List<String> names) {
        List<String> items = new ArrayList<>();
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            int earlier = 0;
            while (earlier < graph.degree(vertex) && graph.neighbour(vertex, earlier) < vertex) {
                earlier++;
            }
            if (earlier == 0 && !graph.joins(vertex, vertex + 1)) {
                items.add(names.get(vertex));
            }
            // Latest first, so that an edge from the previous vertex can be that vertex's first mention.
            for (int at = earlier - 1; at >= 0; at--) {
                items.add(names.get(graph.neighbour(vertex, at)) + "-" + names.get(vertex));
            }
        }
        return String.join(",", items);
    }

    public static LoadedGraph parse(String text) {
        GraphBuilder builder = new GraphBuilder(Message.of("graph.form.edges"));
        int declaredUpFront = 0;
        boolean anyEdge = false;
        for (String item : items(text)) {
            List<String> path =
                    Arrays.stream(item.split("-", -1)).map(EdgeList::unescape).toList();
            if (path.contains("") || (item.contains(" ") && (path.size() != 2 || item.matches("[-\\d ]*")))) {
                throw new BadInput("graph.edges.item", InputText.excerpt(item));
            }
            builder.vertex(path.get(0));
            for (int at = 1; at < path.size(); at++) {
                builder.edge(path.get(at - 1), path.get(at));
                anyEdge = true;
            }
            declaredUpFront = anyEdge ? declaredUpFront : builder.size();
        }
        if (text.contains("->")) {
            builder.directed();
        }
        return builder.buildVerbatim(declaredUpFront == builder.size());
    }

    /** Commas part the items. So do spaces, unless they are inside a name. */
    private static List<String> items(String text) {
        String plain =
                DASH.matcher(InputText.plain(text).replaceAll("[ \t]+", " ")).replaceAll("-");
        List<String> items = new ArrayList<>();
        for (String part : plain.split("[,;\r\n]", -1)) {
            List<String> words = Words.items(part);
            if (words.stream().allMatch(word -> word.contains("-"))) {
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

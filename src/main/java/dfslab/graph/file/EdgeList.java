package dfslab.graph.file;

import dfslab.graph.Graph;
import dfslab.text.BadInput;
import dfslab.text.InputText;
import dfslab.text.Message;
import dfslab.text.Words;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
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
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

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
        StringJoiner items = new StringJoiner(",");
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
        return items.toString();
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
            String character = Character.toString(point);
            if (point == '_'
                    || point == '.'
                    || (Character.isLetterOrDigit(point)
                            && InputText.plain(character).equals(character))) {
                escaped.append(character);
            } else if (Character.getType(point) == Character.SURROGATE) {
                // Half a character has no UTF-8.
                escaped.append("%u").append(HEX.toHexDigits((char) point));
            } else {
                escaped.append(HEX.withPrefix("%").formatHex(character.getBytes(StandardCharsets.UTF_8)));
            }
        });
        return escaped.toString();
    }

    /** Undoes {@link #escape}. A percent sign that begins no escape stands for itself. */
    public static String unescape(String name) {
        return ESCAPES.matcher(name).replaceAll(match -> Matcher.quoteReplacement(decode(match)));
    }

    private static String decode(MatchResult escapes) {
        if (escapes.group(1) != null) {
            return Character.toString(HexFormat.fromHexDigits(escapes.group(1)));
        }
        try {
            byte[] bytes = HEX.withPrefix("%").parseHex(escapes.group());
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        } catch (CharacterCodingException e) {
            throw new BadInput("graph.edges.escape", InputText.excerpt(escapes.group()));
        }
    }
}

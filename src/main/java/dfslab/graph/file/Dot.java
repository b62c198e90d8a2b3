package dfslab.graph.file;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jgrapht.nio.dot.DOTEventDrivenImporter;

/**
 * Graphviz's DOT. JGraphT's importer leaves a vertex that it has met before out of a group, and so loses an edge of
 * <code>a -- b; c -- {a d}</code>. It therefore gets each mention of a name under an alias of its own.
 */
final class Dot {
    private static final Pattern HEADER =
            Pattern.compile("(?i)\\b(?:strict\\s++)?(?:di)?graph\\b\\s*+[^\\s{}\\[\\]]*+\\s*+\\{");
    private static final Pattern TOKEN =
            Pattern.compile("[\\[\\]]|--|\"\\x00*+|(?<![\\w.])-[\\d.]++|[\\w.\\x{80}-\\x{10FFFF}]++");
    private static final Pattern KEYWORD = Pattern.compile("(?i)strict|(?:di|sub)?graph|node|edge");

    private final List<String> mentions = new ArrayList<>();
    private boolean inAttributes;

    private Dot() {}

    static LoadedGraph read(String text, int index) {
        Source file = Source.of(text);
        List<Source.Span> graphs = file.graphs(HEADER, '{', '}');
        GraphFiles.checkIndex(index, graphs.size());
        Source graph = file.only(graphs.get(index - 1));
        GraphBuilder builder = new GraphBuilder();
        if (graph.skeleton().contains("->")) {
            builder.directed();
        }
        Dot aliases = new Dot();
        Import run = new Import("DOT");
        DOTEventDrivenImporter importer = new DOTEventDrivenImporter();
        importer.addVertexConsumer(run.guarded(alias -> builder.vertex(aliases.name(alias))));
        importer.addEdgeConsumer(
                run.guarded(edge -> builder.edge(aliases.name(edge.getFirst()), aliases.name(edge.getSecond()))));
        importer.addVertexAttributeConsumer((key, value) -> {
            // Labels with markup, record fields or escapes such as \N are drawings rather than names.
            if (key.getSecond().equals("label") && value.getValue().chars().noneMatch(c -> "<|\\".indexOf(c) >= 0)) {
                builder.label(aliases.name(key.getFirst()), value.getValue());
            }
        });
        run.run(importer, graph.rewritten(TOKEN, aliases::forImporter), text);
        return builder.build(graphs.size());
    }

    private String forImporter(String token) {
        if (token.equals("[") || token.equals("]")) {
            inAttributes = token.equals("[");
            return token;
        }
        boolean quoted = token.startsWith("\"") || token.startsWith("<");
        if (inAttributes) {
            // Graphviz takes bare words in any script, and the importer does not.
            return quoted ? token : '"' + token + '"';
        }
        if (token.equals("--") || KEYWORD.matcher(token).matches()) {
            return token.toLowerCase(Locale.ROOT);
        }
        mentions.add(
                quoted
                        ? token.substring(1, token.length() - 1)
                                .replace("\\\"", "\"")
                                .replace("\\\n", "")
                        : token);
        return " n" + (mentions.size() - 1) + " "
                + "\n".repeat((int) token.lines().count() - 1);
    }

    private String name(String alias) {
        return mentions.get(Integer.parseInt(alias.substring(1)));
    }
}

package dfslab.graph.file;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jgrapht.nio.dot.DOTEventDrivenImporter;

/** Graphviz's DOT. */
final class Dot {
    private static final Pattern HEADER =
            Pattern.compile("(?i)\\b(?:strict\\s++)?(di)?graph\\b\\s*+[^\\s{}\\[\\]]*+\\s*+\\{");
    private static final Pattern WORD = Pattern.compile("[\\w\\x{80}-\\x{10FFFF}]++");
    private static final Pattern KEYWORD = Pattern.compile("(?i)strict|(?:di|sub)?graph|node|edge");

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
        Import run = new Import("DOT");
        DOTEventDrivenImporter importer = new DOTEventDrivenImporter();
        importer.addVertexConsumer(run.guarded(builder::vertex));
        importer.addEdgeConsumer(run.guarded(edge -> builder.edge(edge.getFirst(), edge.getSecond())));
        importer.addVertexAttributeConsumer((key, value) -> {
            // Labels with markup, record fields or escapes such as \N are drawings rather than names.
            if (key.getSecond().equals("label") && value.getValue().chars().noneMatch(c -> "<|\\".indexOf(c) >= 0)) {
                builder.label(key.getFirst(), value.getValue());
            }
        });
        run.run(importer, graph.rewritten(WORD, Dot::forImporter));
        return builder.build(graphs.size());
    }

    /** Graphviz takes bare names in any script, and keywords in any case. The importer does not. */
    private static String forImporter(String word) {
        if (word.chars().anyMatch(c -> c > '~')) {
            return '"' + word + '"';
        }
        return KEYWORD.matcher(word).matches() ? word.toLowerCase(Locale.ROOT) : word;
    }
}

package dfslab.graph.file;

import dfslab.graph.Graph;
import dfslab.text.BadInput;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jgrapht.nio.gml.GmlEventDrivenImporter;

/** The Graph Modelling Language. */
final class Gml {
    private static final Pattern HEADER = Pattern.compile("\\bgraph\\s*+\\[");
    private static final Pattern LIST = Pattern.compile("\\b(\\w++)\\s*+\\[");
    private static final Pattern NUMBERED = Pattern.compile("\\b(id|source|target)\\s++([-+]?\\d{1,9})(?![\\w.])");
    private static final Pattern DIRECTED = Pattern.compile("\\bdirected\\s++1\\b");
    private static final Pattern WORD = Pattern.compile("[-+\\w.]++");
    private static final Pattern UNUSUAL_NUMBER = Pattern.compile("[-+]?(?:[\\d.]++[eE][-+]?\\d++|(?i:inf|nan))");
    private static final Pattern ENTITY = Pattern.compile("&(?:#(\\d{1,6})|#x(\\p{XDigit}{1,5})|(\\w++));");
    private static final Map<String, String> ENTITIES =
            Map.of("amp", "&", "lt", "<", "gt", ">", "quot", "\"", "apos", "'");

    private Gml() {}

    static LoadedGraph read(String text, int index) {
        Source file = Source.of(text);
        List<Source.Span> graphs = file.graphs(HEADER, '[', ']');
        GraphFiles.checkIndex(index, graphs.size());
        Source graph = file.only(graphs.get(index - 1));
        checkIds(graph);
        GraphBuilder builder = new GraphBuilder();
        if (DIRECTED.matcher(graph.skeleton()).find()) {
            builder.directed();
        }
        GmlEventDrivenImporter importer = new GmlEventDrivenImporter();
        importer.addVertexConsumer(vertex -> builder.vertex(vertex.toString()));
        importer.addEdgeConsumer(edge ->
                builder.edge(edge.getFirst().toString(), edge.getSecond().toString()));
        importer.addVertexAttributeConsumer((key, value) -> {
            if (key.getSecond().equals("label")) {
                builder.label(
                        key.getFirst().toString(),
                        ENTITY.matcher(value.getValue()).replaceAll(Gml::character));
            }
        });
        new Import("GML")
                .run(
                        importer,
                        graph.rewritten(
                                WORD, word -> UNUSUAL_NUMBER.matcher(word).matches() ? "0" : word),
                        text);
        return builder.build(graphs.size());
    }

    /** The importer would drop an edge that lacks an end, and make up a node that was never declared. */
    private static void checkIds(Source graph) {
        Set<Integer> nodes = new HashSet<>();
        Map<Integer, Integer> firstUses = new LinkedHashMap<>();
        Matcher list = LIST.matcher(graph.skeleton());
        int from = graph.skeleton().indexOf('[') + 1;
        while (list.find(from)) {
            from = graph.end(list.end() - 1, '[', ']');
            Map<String, Integer> numbers = new HashMap<>();
            NUMBERED.matcher(graph.skeleton())
                    .region(list.end(), from)
                    .results()
                    .forEach(match -> numbers.putIfAbsent(match.group(1), Integer.valueOf(match.group(2))));
            if (list.group(1).equals("node") && (!numbers.containsKey("id") || !nodes.add(numbers.get("id")))) {
                throw new BadInput("graph.gml.id").atLine(graph.line(list.start()));
            }
            if (list.group(1).equals("edge")) {
                if (!numbers.containsKey("source") || !numbers.containsKey("target")) {
                    throw new BadInput("graph.edge.ends").atLine(graph.line(list.start()));
                }
                firstUses.putIfAbsent(numbers.get("source"), list.start());
                firstUses.putIfAbsent(numbers.get("target"), list.start());
            }
            if (nodes.size() > Graph.MAX_VERTICES) {
                throw new BadInput("graph.limit.vertices", Graph.MAX_VERTICES);
            }
        }
        firstUses.forEach((id, offset) -> {
            if (!nodes.contains(id)) {
                throw new BadInput("graph.undeclared", id.toString()).atLine(graph.line(offset));
            }
        });
    }

    private static String character(MatchResult entity) {
        if (entity.group(3) != null) {
            return Matcher.quoteReplacement(ENTITIES.getOrDefault(entity.group(3), entity.group()));
        }
        int point = entity.group(1) == null ? Integer.parseInt(entity.group(2), 16) : Integer.parseInt(entity.group(1));
        return Matcher.quoteReplacement(Character.toString(point));
    }
}

package dfslab.io.graph;

import dfslab.engine.graph.text.GraphBuilder;
import dfslab.engine.graph.text.LoadedGraph;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The Graph Modelling Language. JGraphT's importer takes only numbers as ids, and drops an edge that lacks an end. */
final class Gml {
    private static final Pattern HEADER = Pattern.compile("\\bgraph\\s*+\\[");
    private static final Pattern WORD = Pattern.compile("[^\\s\\[\\]\"]++");
    private static final Pattern KEY = Pattern.compile("[\\p{L}_][\\p{L}\\w.-]*+");
    private static final Pattern ENTITY = Pattern.compile("&(?:#(\\d{1,6})|#x(\\p{XDigit}{1,5})|(\\w++));");
    private static final Map<String, String> ENTITIES =
            Map.of("amp", "&", "lt", "<", "gt", ">", "quot", "\"", "apos", "'");

    /** A list in brackets: its plain values, and the lists inside it. */
    private record Block(String key, int offset, Map<String, String> values, List<Block> blocks) {
        String get(String name) {
            return values.getOrDefault(name, "");
        }

        Stream<Block> all(String name) {
            return blocks.stream().filter(block -> block.key.equals(name));
        }
    }

    private Gml() {}

    static LoadedGraph read(String text, int index) {
        Source file = Source.of(text);
        List<Source.Span> graphs = file.graphs(HEADER, '[', ']');
        GraphFiles.checkIndex(index, graphs.size());
        Source.Cursor words = file.cursor(graphs.get(index - 1), WORD, "GML");
        Block graph = block(words.take(), words);
        GraphBuilder builder = new GraphBuilder(Message.verbatim("GML"));

        Set<String> ends = graph.all("edge")
                .flatMap(edge -> Stream.of(edge.get("source"), edge.get("target")))
                .collect(Collectors.toSet());
        Map<Boolean, List<Block>> isFrame = graph.all("node")
                .collect(Collectors.partitioningBy(
                        node -> node.get("isGroup").equals("1") && !ends.contains(node.get("id"))));
        for (Block node : isFrame.getOrDefault(false, List.of())) {
            if (node.get("id").isEmpty() || builder.has(node.get("id"))) {
                throw new BadInput("graph.gml.id").atLine(file.line(node.offset()));
            }
            builder.vertex(node.get("id"));
            builder.label(node.get("id"), ENTITY.matcher(node.get("label")).replaceAll(Gml::character));
        }
        int groups = isFrame.getOrDefault(true, List.of()).size();
        if (groups > 0) {
            builder.note(Message.of("graph.note.groups", groups));
        }
        graph.all("edge").forEach(edge -> add(edge, graph.get("directed").equals("1"), builder, file));
        return builder.build(graphs.size());
    }

    private static void add(Block edge, boolean directed, GraphBuilder builder, Source file) {
        for (String end : List.of(edge.get("source"), edge.get("target"))) {
            if (!builder.has(end)) {
                boolean missing =
                        edge.get("source").isEmpty() || edge.get("target").isEmpty();
                throw (missing
                                ? new BadInput("graph.edge.ends")
                                : new BadInput("graph.undeclared", InputText.excerpt(end)))
                        .atLine(file.line(edge.offset()));
            }
        }
        builder.link(
                edge.get("source"),
                edge.get("target"),
                edge.get("directed").isEmpty() ? directed : edge.get("directed").equals("1"));
        if (!edge.get("weight").isEmpty() || !edge.get("value").isEmpty()) {
            builder.weighted();
        }
    }

    private static Block block(String key, Source.Cursor words) {
        Block block = new Block(key, words.offset(), new HashMap<>(), new ArrayList<>());
        words.expect("[");
        while (!words.skip("]")) {
            if (!KEY.matcher(words.peek()).matches()) {
                throw words.complaint();
            }
            String name = words.take();
            if (words.peek().equals("[")) {
                block.blocks().add(block(name, words));
            } else if (words.peek().equals("]")) {
                throw words.complaint();
            } else {
                String value = words.take();
                block.values()
                        .putIfAbsent(name, value.startsWith("\"") ? value.substring(1, value.length() - 1) : value);
            }
        }
        return block;
    }

    private static String character(MatchResult entity) {
        if (entity.group(3) != null) {
            return Matcher.quoteReplacement(ENTITIES.getOrDefault(entity.group(3), entity.group()));
        }
        int point = entity.group(1) == null ? Integer.parseInt(entity.group(2), 16) : Integer.parseInt(entity.group(1));
        return Matcher.quoteReplacement(Character.toString(point));
    }
}

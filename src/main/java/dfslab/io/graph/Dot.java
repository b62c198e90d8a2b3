package dfslab.io.graph;

import dfslab.engine.graph.text.GraphBuilder;
import dfslab.engine.graph.text.LoadedGraph;
import dfslab.engine.picture.Point;
import dfslab.engine.text.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Graphviz's DOT. JGraphT's importer loses edges to groups, and knows neither comma lists nor a subgraph that is named again. */
final class Dot {
    private static final Pattern HEADER =
            Pattern.compile("(?i)\\b(?:strict\\s++)?(?:di)?graph\\b\\s*+[^\\s{}\\[\\]]*+\\s*+\\{");
    private static final Pattern WORD = Pattern.compile("--|->|-[\\d.]++|[\\w.\\x{80}-\\x{10FFFF}]++");
    private static final Pattern NAME = Pattern.compile("(?s)[\"<].++|-?\\.*+[\\w\\x{80}-\\x{10FFFF}].*+");
    private static final Pattern KEYWORD = Pattern.compile("(?i)strict|(?:di|sub)?graph|node|edge");

    private final Source.Cursor words;
    private final GraphBuilder builder = new GraphBuilder(Message.verbatim("DOT"));
    private final Map<String, Set<String>> subgraphs = new HashMap<>();

    /** Whether its places are in percent of the board, as {@link DotWriter} has them. */
    private boolean isOurs;

    private String usualDirection = "";

    /** An operator, and the vertices on its two sides. */
    private record Step(Set<String> from, Set<String> to, boolean arrow) {}

    private Dot(Source.Cursor words) {
        this.words = words;
    }

    static LoadedGraph read(String text, int index) {
        Source file = Source.of(text);
        List<Source.Span> graphs = file.graphs(HEADER, '{', '}');
        GraphFiles.checkIndex(index, graphs.size());
        Dot graph = new Dot(file.cursor(graphs.get(index - 1), WORD, "DOT"));
        while (!graph.words.peek().equals("{")) {
            graph.words.take();
        }
        graph.block("");
        // Our own files list the vertices in the order of the search.
        return graph.isOurs
                ? graph.builder.buildVerbatim(true).oneOf(graphs.size())
                : graph.builder.build(graphs.size());
    }

    /**
     * Reads statements in braces, and gives the vertices that they mention.
     *
     * @param outer the {@code dir} attribute that edges have by default around the block
     */
    private Set<String> block(String outer) {
        usualDirection = outer;
        Set<String> mentioned = new LinkedHashSet<>();
        words.expect("{");
        while (!words.skip("}")) {
            if (words.skip("edge")) {
                usualDirection = attributes().getOrDefault("dir", usualDirection);
            } else if (words.skip("graph") || words.skip("node")) {
                attributes();
            } else {
                statement(mentioned);
            }
            words.skip(";");
        }
        usualDirection = outer;
        return mentioned;
    }

    private void statement(Set<String> mentioned) {
        boolean ofNodes = !beginsSubgraph();
        String first = ofNodes ? name() : "";
        if (ofNodes && words.skip("=")) {
            String value = name();
            isOurs |= first.equals("bb") && value.equals(DotWriter.BOUNDS);
            return;
        }
        Set<String> ends = ofNodes ? nodes(first) : subgraph();
        mentioned.addAll(ends);
        List<Step> steps = new ArrayList<>();
        while (words.peek().equals("--") || words.peek().equals("->")) {
            boolean arrow = words.take().equals("->");
            Set<String> next = beginsSubgraph() ? subgraph() : nodes(name());
            steps.add(new Step(ends, next, arrow));
            mentioned.addAll(next);
            ends = next;
            ofNodes = false;
        }
        Map<String, String> attributes = attributes();
        steps.forEach(step -> join(step, attributes.getOrDefault("dir", usualDirection)));
        String label = attributes.get("label");
        // Labels with markup, record fields or escapes such as \N are drawings rather than names.
        if (ofNodes && label != null && label.chars().noneMatch(c -> "<|\\".indexOf(c) >= 0)) {
            ends.forEach(vertex -> builder.label(vertex, label));
        }
        Matcher place = DotWriter.PLACE.matcher(attributes.getOrDefault("pos", ""));
        if (ofNodes && isOurs && place.matches()) {
            Point point =
                    new Point(Integer.parseInt(place.group(1)), 100 - Integer.parseInt(place.group(2))).times(0.01);
            ends.forEach(vertex -> builder.place(vertex, point));
        }
        if (attributes.containsKey("weight")) {
            builder.weighted();
        }
    }

    /** The {@code dir} attribute overrules the operator, as it does in the drawing. */
    private void join(Step step, String direction) {
        boolean back = direction.equals("back");
        boolean oneWay = direction.isEmpty() ? step.arrow() : back || direction.equals("forward");
        step.from().forEach(from -> step.to().forEach(to -> builder.link(back ? to : from, back ? from : to, oneWay)));
    }

    private boolean beginsSubgraph() {
        return words.peek().equals("{") || words.peek().equalsIgnoreCase("subgraph");
    }

    /** A subgraph that is named again still has its earlier vertices. */
    private Set<String> subgraph() {
        if (!words.skip("subgraph") || words.peek().equals("{")) {
            return block(usualDirection);
        }
        Set<String> members = subgraphs.computeIfAbsent(name(), absent -> new LinkedHashSet<>());
        members.addAll(words.peek().equals("{") ? block(usualDirection) : Set.of());
        return new LinkedHashSet<>(members);
    }

    /** One node or a comma list of them, each perhaps with a port. */
    private Set<String> nodes(String first) {
        Set<String> nodes = new LinkedHashSet<>();
        for (String node = first; ; node = name()) {
            builder.vertex(node);
            nodes.add(node);
            while (words.skip(":")) {
                name();
            }
            if (!words.skip(",")) {
                return nodes;
            }
        }
    }

    private Map<String, String> attributes() {
        Map<String, String> attributes = new HashMap<>();
        while (words.skip("[")) {
            while (!words.skip("]")) {
                String key = value();
                attributes.put(key, words.skip("=") ? value() : "");
                words.skip(",");
                words.skip(";");
            }
        }
        return attributes;
    }

    private String name() {
        // Mathematica's arrow would pass for a name in angle brackets.
        if (KEYWORD.matcher(words.peek()).matches() || words.peek().matches("<\\P{Alnum}*>")) {
            throw words.complaint();
        }
        return value();
    }

    private String value() {
        StringBuilder value = new StringBuilder();
        do {
            if (!NAME.matcher(words.peek()).matches()) {
                throw words.complaint();
            }
            String word = words.take();
            boolean quoted = word.startsWith("\"") || word.startsWith("<");
            value.append(
                    quoted
                            ? word.substring(1, word.length() - 1)
                                    .replace("\\\"", "\"")
                                    .replace("\\\n", "")
                            : word);
        } while (words.skip("+"));
        return value.toString();
    }
}

package dfslab.engine.graph.text;

import static java.util.Objects.requireNonNull;

import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Graph;
import dfslab.engine.picture.Point;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Message;
import dfslab.engine.text.Numbers;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Collects what a reader finds, holds it to the limits, and makes it a simple graph with notes on what changed. */
public final class GraphBuilder {
    /** A few lines of DOT can repeat edges almost without end. */
    private static final int MAX_MENTIONS = 20 * Graph.MAX_EDGES;

    private static final Pattern WHOLE = Pattern.compile("\\d{1,18}");
    private static final Pattern GAP = Pattern.compile("[\\s\\p{Cc}\\p{Z}]+");

    private final Map<String, Integer> ids = new LinkedHashMap<>();
    private final Map<String, String> labels = new HashMap<>();
    private final Map<String, Point> points = new HashMap<>();
    private final Set<Edge> edges = new HashSet<>();
    private final Set<Message> notes = new LinkedHashSet<>();
    private final Message form;
    private int loops;
    private int repeats;

    /** @param form what the text is taken for */
    public GraphBuilder(Message form) {
        this.form = form;
    }

    public static boolean isWhole(String name) {
        return WHOLE.matcher(name).matches();
    }

    /** Whole numbers in numeric order; any other names as they are. */
    static List<String> usualOrder(List<String> names) {
        return names.stream().allMatch(GraphBuilder::isWhole)
                ? names.stream()
                        .sorted(Comparator.comparingLong(Long::parseLong))
                        .toList()
                : names;
    }

    public int vertex(String id) {
        if (id.isEmpty()) {
            throw new BadInput("graph.nameless");
        }
        int vertex = ids.computeIfAbsent(id, unused -> ids.size());
        if (ids.size() > Graph.MAX_VERTICES) {
            throw new BadInput("graph.limit.vertices", Graph.MAX_VERTICES);
        }
        return vertex;
    }

    /** Declares the vertices 1 to a count that the file states. */
    public void numbered(String count) {
        if (Numbers.parse(count).orElse(0) > Graph.MAX_VERTICES) {
            throw new BadInput("graph.limit.vertices", Graph.MAX_VERTICES);
        }
        long size = Numbers.within(count, 1, Graph.MAX_VERTICES, Message.of("graph.what.size"));
        for (int vertex = 1; vertex <= size; vertex++) {
            vertex(Integer.toString(vertex));
        }
    }

    /** The id of one of the {@link #numbered} vertices. */
    public String inRange(String number) {
        return Long.toString(Numbers.within(number, 1, size(), Message.of("graph.what.vertex")));
    }

    public int size() {
        return ids.size();
    }

    public boolean has(String id) {
        return ids.containsKey(id);
    }

    public void label(String id, String label) {
        labels.put(id, label);
    }

    public void place(String id, Point point) {
        points.put(id, point);
    }

    public void edge(String one, String other) {
        Edge edge = Edge.of(vertex(one), vertex(other));
        if (edge.low() == edge.high()) {
            loops++;
        } else if (!edges.add(edge)) {
            repeats++;
        }
        if (edges.size() > Graph.MAX_EDGES || loops + repeats > MAX_MENTIONS) {
            throw new BadInput("graph.limit.edges", Graph.MAX_EDGES);
        }
    }

    public void weighted() {
        note(Message.of("graph.note.weights"));
    }

    public void directed() {
        note(Message.of("graph.note.directed"));
    }

    public void note(Message note) {
        notes.add(note);
    }

    public LoadedGraph build(int graphsInFile) {
        List<String> names = readableNames();
        return build(names, usualOrder(names), graphsInFile);
    }

    /** Keeps every name exactly. */
    public LoadedGraph buildVerbatim(boolean keepOrder) {
        List<String> names = List.copyOf(ids.keySet());
        return build(names, keepOrder ? names : usualOrder(names), 1);
    }

    private LoadedGraph build(List<String> names, List<String> order, int graphsInFile) {
        if (names.isEmpty()) {
            throw new BadInput("graph.empty");
        }
        Map<String, Integer> places = new HashMap<>();
        order.forEach(name -> places.put(name, places.size()));
        int[] place = names.stream()
                .mapToInt(name -> requireNonNull(places.get(name)))
                .toArray();
        List<Edge> placed = edges.stream()
                .map(edge -> Edge.of(place[edge.low()], place[edge.high()]))
                .toList();
        if (repeats > 0) {
            note(Message.of("graph.note.repeats", repeats));
        }
        if (loops > 0) {
            note(Message.of("graph.note.loops", loops));
        }
        Map<Integer, Point> inOrder = new TreeMap<>();
        points.forEach((id, point) -> inOrder.put(place[vertex(id)], point));
        return new LoadedGraph(
                new Graph(order, placed),
                form,
                List.of(),
                List.copyOf(notes),
                graphsInFile,
                inOrder.size() == names.size() ? List.copyOf(inOrder.values()) : List.of());
    }

    /** The labels if they tell all vertices apart, or else the ids. */
    private List<String> readableNames() {
        List<String> plain = ids.keySet().stream().map(GraphBuilder::oneLine).toList();
        List<String> labelled = ids.keySet().stream()
                .map(id -> oneLine(labels.getOrDefault(id, "")))
                .toList();
        if (tellApart(labelled) && !labelled.equals(plain)) {
            note(Message.of("graph.note.labels"));
            return labelled;
        }
        return tellApart(plain) ? plain : List.copyOf(ids.keySet());
    }

    private static boolean tellApart(List<String> names) {
        return !names.contains("") && new HashSet<>(names).size() == names.size();
    }

    private static String oneLine(String name) {
        return GAP.matcher(name).replaceAll(" ").strip();
    }
}

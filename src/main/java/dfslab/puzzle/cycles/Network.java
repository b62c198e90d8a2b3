package dfslab.puzzle.cycles;

import static java.util.stream.Collectors.joining;

import dfslab.graph.Graph;
import dfslab.graph.NamedGraphs;
import dfslab.graph.file.EdgeList;
import dfslab.graph.layout.Layout;
import dfslab.graph.layout.Layouts;
import dfslab.picture.Point;
import dfslab.puzzle.Notation;
import dfslab.search.Path;
import dfslab.text.BadInput;
import dfslab.text.InputText;
import dfslab.text.Message;
import dfslab.text.Size;
import dfslab.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A graph as the user has it: where it came from, and how it is laid out. The layout is worked out when first needed. */
public final class Network implements Notation {
    public static final Network DODECAHEDRON = named(NamedGraphs.DODECAHEDRON);

    private final Graph graph;
    private final String name;
    private final List<Integer> outerFace;
    private final Map<Integer, Point> dragged;
    private final AtomicReference<@Nullable Layout> layout;

    private Network(
            Graph graph,
            String name,
            List<Integer> outerFace,
            Map<Integer, Point> dragged,
            AtomicReference<@Nullable Layout> layout) {
        this.graph = graph;
        this.name = name;
        this.outerFace = List.copyOf(outerFace);
        this.dragged = Map.copyOf(dragged);
        this.layout = layout;
    }

    public static Network named(String name) {
        return new Network(
                NamedGraphs.parse(name), NamedGraphs.canonical(name), List.of(), Map.of(), new AtomicReference<>());
    }

    public static Network of(Graph graph) {
        return graph.equals(DODECAHEDRON.graph)
                ? DODECAHEDRON
                : new Network(graph, "", List.of(), Map.of(), new AtomicReference<>());
    }

    public Graph graph() {
        return graph;
    }

    /** The built-in graph's name; empty for the user's own. */
    public String name() {
        return name;
    }

    public Message title() {
        return name.isEmpty() ? Message.of("cycles.own-graph", graph.size()) : NamedGraphs.title(name);
    }

    Optional<Size> board() {
        return name.isEmpty() ? Optional.empty() : NamedGraphs.board(name);
    }

    /** The faces that could lie outside; none unless the graph is drawn as a Schlegel diagram. */
    public List<List<Integer>> faces() {
        return board().isPresent() ? List.of() : Layouts.faces(graph);
    }

    public Network withOuterFace(Collection<Integer> vertices) {
        List<Integer> face = faces().stream()
                .filter(each -> Set.copyOf(each).equals(Set.copyOf(vertices)))
                .findFirst()
                .orElseThrow(() -> new BadInput("cycles.no-face"));
        return new Network(graph, name, face, Map.of(), new AtomicReference<>());
    }

    /** Puts a vertex at a point of the unit square, rounded as a scene line writes it. */
    public Network withVertexAt(int vertex, Point point) {
        Map<Integer, Point> moved = new HashMap<>(dragged);
        moved.put(vertex, new Point(percent(point.x()) / 100.0, percent(point.y()) / 100.0));
        return new Network(graph, name, outerFace, moved, layout);
    }

    public Network undragged() {
        return new Network(graph, name, outerFace, Map.of(), layout);
    }

    public boolean isDragged() {
        return !dragged.isEmpty();
    }

    /** The graph with no choice of layout. */
    Network plain() {
        return outerFace.isEmpty()
                ? undragged()
                : new Network(graph, name, List.of(), Map.of(), new AtomicReference<>());
    }

    /** The computed layout, before any dragging. */
    public Layout layout() {
        Layout known = layout.get();
        if (known == null) {
            known = board().map(Layouts::board)
                    .orElseGet(() -> outerFace.isEmpty() ? Layouts.of(graph) : Layouts.schlegel(graph, outerFace));
            layout.set(known);
        }
        return known;
    }

    boolean isLaidOut() {
        return layout.get() != null || name.equals(NamedGraphs.DODECAHEDRON);
    }

    Point pointOf(int vertex) {
        return dragged.getOrDefault(vertex, layout().points().get(vertex));
    }

    List<String> options() {
        List<String> options = new ArrayList<>();
        if (!name.equals(NamedGraphs.DODECAHEDRON)) {
            options.addAll(name.isEmpty() ? List.of("--edges", EdgeList.write(graph)) : List.of("--graph", name));
        }
        if (!outerFace.isEmpty()) {
            options.addAll(
                    List.of("--outer", outerFace.stream().map(this::escaped).collect(joining(","))));
        }
        if (!dragged.isEmpty()) {
            options.add("--place");
            options.add(new TreeMap<>(dragged)
                    .entrySet().stream()
                            .map(entry -> escaped(entry.getKey()) + "@"
                                    + percent(entry.getValue().x()) + ":"
                                    + percent(entry.getValue().y()))
                            .collect(joining(",")));
        }
        return options;
    }

    /** Reads the value of {@code --place}, such as {@code 3@20:75,4@50:50}. */
    public Network withPlaces(String places) {
        Network placed = this;
        for (String place : places.split(",", -1)) {
            Matcher match = Pattern.compile("(.+)@(\\d{1,3}):(\\d{1,3})").matcher(place.strip());
            if (!match.matches()) {
                throw new BadInput("cycles.bad-place", InputText.excerpt(place));
            }
            placed = placed.withVertexAt(
                    vertex(match.group(1)),
                    new Point(Integer.parseInt(match.group(2)), Integer.parseInt(match.group(3))).times(0.01));
        }
        return placed;
    }

    private static long percent(double fraction) {
        return Math.round(100 * Math.max(0, Math.min(1, fraction)));
    }

    public int vertex(String word) {
        int vertex = graph.names().indexOf(EdgeList.unescape(word));
        vertex = vertex >= 0 ? vertex : graph.names().indexOf(InputText.plain(word));
        if (vertex < 0) {
            throw new BadInput("cycles.no-vertex", InputText.excerpt(word), move(0), move(graph.size() - 1));
        }
        return vertex;
    }

    private String escaped(int vertex) {
        return EdgeList.escape(move(vertex));
    }

    @Override
    public String move(int vertex) {
        return graph.names().get(vertex);
    }

    @Override
    public String argument(Path path) {
        return path.stream().mapToObj(this::escaped).collect(joining(","));
    }

    @Override
    public Path parse(String text) {
        return Path.of(Pattern.compile("[^\\s,]+")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .flatMap(word ->
                        graph.names().contains(EdgeList.unescape(word)) ? Stream.of(word) : Words.items(word).stream())
                .mapToInt(this::vertex)
                .toArray());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Network that
                && name.equals(that.name)
                && graph.equals(that.graph)
                && outerFace.equals(that.outerFace)
                && dragged.equals(that.dragged);
    }

    @Override
    public int hashCode() {
        return Objects.hash(graph, name, outerFace, dragged);
    }

    @Override
    public String toString() {
        return String.join(" ", options());
    }
}

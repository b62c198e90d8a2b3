package dfslab.problems.cycles;

import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Graph;
import dfslab.engine.graph.text.GraphFormats;
import dfslab.engine.marks.Marks;
import dfslab.engine.picture.Point;
import dfslab.engine.question.Setup;
import dfslab.engine.question.Tactics;
import dfslab.engine.search.Path;
import dfslab.engine.text.BadInput;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The changes that can be made to a graph on the board. Every vertex stays where it is, and marks, start, end and prefix are
 * kept as far as their vertices and edges are.
 */
public record GraphEdit(Setup setup) {
    /** Places snap to so many steps across the board. */
    public static final int STEPS = 20;

    private static final int LONGEST_NAME = 40;
    private static final int LETTERS = 26;
    private static final int GONE = -1;

    private CyclesQuestion question() {
        return (CyclesQuestion) setup.question();
    }

    public Graph graph() {
        return question().graph();
    }

    /** Where the vertices are, in the unit square of a board without squares. */
    public List<Point> places() {
        return GraphDiagram.of(question().network(), GraphAppearance.of(setup)).dots().stream()
                .map(GraphEdit::toPlace)
                .toList();
    }

    public static Point toPlace(Point onBoard) {
        return GraphDiagram.toLayout(Network.DODECAHEDRON, onBoard);
    }

    public static Point toBoard(Point place) {
        return GraphDiagram.toBoard(Network.DODECAHEDRON, place);
    }

    /** The nearest place that is level with another vertex, or else on the grid; and the same across. */
    public Point snapped(Point place, OptionalInt moving) {
        List<Point> others = new ArrayList<>(places());
        moving.ifPresent(vertex -> others.remove(vertex));
        return new Point(
                snapped(place.x(), others.stream().map(Point::x)),
                snapped(place.y(), others.stream().map(Point::y)));
    }

    private static double snapped(double value, Stream<Double> taken) {
        return taken.filter(other -> Math.abs(other - value) < 0.8 / STEPS)
                .min(Comparator.comparingDouble(other -> Math.abs(other - value)))
                .orElse((double) Math.max(0, Math.min(STEPS, Math.round(value * STEPS))) / STEPS);
    }

    /** The start alone, since a search needs one. */
    public Setup cleared() {
        Graph one = new Graph(List.of(hasLetters() ? "A" : "1"), List.of());
        return new Setup(question().movedTo(Network.of(one), 0), GraphAppearance.placing(List.of(new Point(0.2, 0.2))));
    }

    public Setup adding(Point place) {
        if (graph().size() == Graph.MAX_VERTICES) {
            throw new BadInput("graph.limit.vertices", Graph.MAX_VERTICES);
        }
        return with(
                new Graph(plus(graph().names(), nextName()), graph().edges()), plus(places(), place), vertex -> vertex);
    }

    public Setup moving(int vertex, Point place) {
        return setup.with(GraphAppearance.of(setup)
                .withPlace(vertex, GraphDiagram.toLayout(question().network(), toBoard(place))));
    }

    /** Joins two vertices, or parts them if they are joined. */
    public Setup toggling(Edge edge) {
        if (graph().joins(edge.low(), edge.high())) {
            return with(graph().without(List.of(edge)), places(), vertex -> vertex);
        }
        if (graph().edges().size() == Graph.MAX_EDGES) {
            throw new BadInput("graph.limit.edges", Graph.MAX_EDGES);
        }
        return with(new Graph(graph().names(), plus(graph().edges(), edge)), places(), vertex -> vertex);
    }

    public Setup deleting(int gone) {
        if (graph().size() == 1) {
            throw new BadInput("cycles.edit.last-vertex");
        }
        IntUnaryOperator moved = vertex -> vertex == gone ? GONE : vertex > gone ? vertex - 1 : vertex;
        List<String> names = new ArrayList<>(graph().names());
        List<Point> places = new ArrayList<>(places());
        names.remove(gone);
        places.remove(gone);
        return with(new Graph(names, mapped(graph().edges(), moved).toList()), places, moved);
    }

    /** A new name leaves the vertex's turn in the search as it is. */
    public Setup renaming(int vertex, String typed) {
        String name = typed.replaceAll("[\\s\\p{Cc}\\p{Z}]+", " ").strip();
        if (name.isEmpty() || name.length() > LONGEST_NAME || name.contains("\\")) {
            throw new BadInput("cycles.edit.bad-name", LONGEST_NAME);
        }
        if (graph().names().contains(name) && graph().names().indexOf(name) != vertex) {
            throw new BadInput("cycles.edit.name-taken", name);
        }
        List<String> names = new ArrayList<>(graph().names());
        names.set(vertex, name);
        return named(names);
    }

    public boolean hasLetters() {
        return graph().names().stream().allMatch(name -> name.matches("[A-Z]{1,3}"));
    }

    /** Names all vertices in the order of the search. */
    public Setup labelling(boolean letters) {
        return named(IntStream.rangeClosed(1, graph().size())
                .mapToObj(number -> label(number, letters))
                .toList());
    }

    /** Lets the layout choose every place. */
    public Setup tidied() {
        return setup.with(GraphAppearance.of(setup).withoutPlaces());
    }

    public String asDot(GraphFormats formats) {
        return formats.asDot(
                graph(),
                places().stream()
                        .map(place ->
                                new Point(Math.max(0, Math.min(1, place.x())), Math.max(0, Math.min(1, place.y()))))
                        .toList());
    }

    private Setup named(List<String> names) {
        return names.equals(graph().names())
                ? setup
                : with(new Graph(names, graph().edges()), places(), vertex -> vertex);
    }

    /** The name after the last vertex's, if that is in the series, so that names rise as the search's order does. */
    private String nextName() {
        boolean letters = hasLetters();
        Set<String> names = Set.copyOf(graph().names());
        int last = IntStream.rangeClosed(1, 2 * Graph.MAX_VERTICES)
                .filter(number -> names.contains(label(number, letters)))
                .max()
                .orElse(0);
        return IntStream.iterate(last + 1, number -> number + 1)
                .mapToObj(number -> label(number, letters))
                .filter(name -> !names.contains(name))
                .findFirst()
                .orElseThrow();
    }

    /** Letters go on after Z as a spreadsheet's columns do. */
    private static String label(int number, boolean letters) {
        if (!letters) {
            return Integer.toString(number);
        }
        return number == 0 ? "" : label((number - 1) / LETTERS, true) + (char) ('A' + (number - 1) % LETTERS);
    }

    /** @param moved the new number of each vertex, or {@link #GONE} */
    private Setup with(Graph graph, List<Point> places, IntUnaryOperator moved) {
        CyclesQuestion before = question();
        UnaryOperator<List<Edge>> kept = edges -> mapped(edges, moved)
                .filter(edge -> graph.joins(edge.low(), edge.high()))
                .toList();
        int end = before.goal().end().stream().map(moved).findFirst().orElse(GONE);
        CyclesQuestion after = new CyclesQuestion(
                Network.of(graph),
                end == GONE ? Goal.of(before.goal().kind()) : Goal.pathTo(end),
                Math.max(0, moved.applyAsInt(before.start())),
                new Marks(
                        kept.apply(before.marks().seen()),
                        kept.apply(before.marks().unseen())),
                before.undirected(),
                Tactics.NONE);
        Path prefix = Path.EMPTY;
        for (int vertex : before.tactics().prefix().stream().map(moved).toArray()) {
            if (vertex == GONE || (!prefix.isEmpty() && !graph.joins(prefix.last(), vertex))) {
                break;
            }
            prefix = prefix.plus(vertex);
        }
        return new Setup(
                after.with(before.tactics().carriedTo(after).withPrefix(prefix)), GraphAppearance.placing(places));
    }

    private static Stream<Edge> mapped(List<Edge> edges, IntUnaryOperator moved) {
        return edges.stream()
                .map(edge -> Edge.of(moved.applyAsInt(edge.low()), moved.applyAsInt(edge.high())))
                .filter(edge -> edge.low() != GONE);
    }

    private static <T> List<T> plus(List<T> items, T item) {
        return Stream.concat(items.stream(), Stream.of(item)).toList();
    }
}

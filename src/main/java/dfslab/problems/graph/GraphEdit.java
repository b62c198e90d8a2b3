package dfslab.problems.graph;

import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Graph;
import dfslab.engine.graph.Link;
import dfslab.engine.graph.text.GraphFormats;
import dfslab.engine.marks.Marks;
import dfslab.engine.picture.Point;
import dfslab.engine.question.Setup;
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

    private GraphQuestion question() {
        return (GraphQuestion) setup.question();
    }

    public Graph graph() {
        return question().graph();
    }

    /** The places of the vertices, in the unit square of a board without squares. */
    public List<Point> places() {
        return GraphDiagram.placesOf(question().network(), GraphAppearance.of(setup)).stream()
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
                Graph.of(plus(graph().names(), nextName()), graph().links()), plus(places(), place), vertex -> vertex);
    }

    public Setup moving(int vertex, Point place) {
        return setup.with(GraphAppearance.of(setup)
                .withPlace(vertex, GraphDiagram.toLayout(question().network(), toBoard(place))));
    }

    /** Adds an edge, or takes it away if it is there. A one-way edge takes the place of a two-way one. */
    public Setup toggling(Link link) {
        if (link.isLoop() && graph().leads(link.from(), link.to())) {
            return parting(link.edge());
        }
        List<Link> links = new ArrayList<>(graph().links());
        if (link.oneWay() ? !links.remove(link) : !graph().joins(link.from(), link.to())) {
            if (graph().edges().size() == Graph.MAX_EDGES) {
                throw new BadInput("graph.limit.edges", Graph.MAX_EDGES);
            }
            links.removeIf(other -> !other.oneWay() && other.edge().equals(link.edge()));
            links.add(link);
        } else if (!link.oneWay()) {
            return parting(link.edge());
        }
        return with(Graph.of(graph().names(), links), places(), vertex -> vertex);
    }

    /** Takes away all that joins two vertices. */
    public Setup parting(Edge edge) {
        return with(graph().without(List.of(edge)), places(), vertex -> vertex);
    }

    /** Makes every edge one-way, as it was drawn or listed, or two-way. */
    public Setup directing(boolean oneWay) {
        return with(graph().withDirection(oneWay), places(), vertex -> vertex);
    }

    public Setup deleting(int gone) {
        if (graph().size() == 1) {
            throw new BadInput("graph.edit.last-vertex");
        }
        IntUnaryOperator moved = vertex -> vertex == gone ? GONE : vertex > gone ? vertex - 1 : vertex;
        List<String> names = new ArrayList<>(graph().names());
        List<Point> places = new ArrayList<>(places());
        names.remove(gone);
        places.remove(gone);
        return with(
                Graph.of(
                        names,
                        graph().links().stream()
                                .filter(link -> !link.edge().touches(gone))
                                .map(link -> new Link(
                                        moved.applyAsInt(link.from()), moved.applyAsInt(link.to()), link.oneWay()))
                                .toList()),
                places,
                moved);
    }

    /** A new name leaves the vertex's turn in the search as it is. */
    public Setup renaming(int vertex, String typed) {
        String name = typed.replaceAll("[\\s\\p{Cc}\\p{Z}]+", " ").strip();
        if (name.isEmpty() || name.length() > LONGEST_NAME || name.contains("\\")) {
            throw new BadInput("graph.edit.bad-name", LONGEST_NAME);
        }
        if (graph().names().contains(name) && graph().names().indexOf(name) != vertex) {
            throw new BadInput("graph.edit.name-taken", name);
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
        return names.equals(graph().names()) ? setup : with(graph().renamed(names), places(), vertex -> vertex);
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
        GraphQuestion before = question();
        UnaryOperator<List<Edge>> kept = edges -> mapped(edges, moved)
                .filter(edge -> graph.joins(edge.low(), edge.high()))
                .toList();
        Marks marks = new Marks(
                kept.apply(before.marks().seen()), kept.apply(before.marks().unseen()));
        return new Setup(before.edited(Network.of(graph), moved).with(marks), GraphAppearance.placing(places));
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

package dfslab.engine.graph.text;

import dfslab.engine.graph.Graph;
import dfslab.engine.graph.Link;
import dfslab.engine.picture.Point;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Message;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One way to read a text as a graph.
 *
 * @param form what the text was taken for, such as a matrix
 * @param extras what the text says besides the edges
 * @param notes what was merged or left out on the way
 * @param doubt why this reading is a guess, which only the user can confirm
 */
public record LoadedGraph(
        Graph graph, Message form, Extras extras, List<Message> notes, Optional<Message> doubt, int graphsInFile) {
    /**
     * What a text says besides its edges.
     *
     * @param starts the queries of the contest's input
     * @param ends the start, and perhaps the end, that a header or a last line names
     * @param places where the vertices are drawn, in the unit square; empty unless all of them have a place
     * @param tellsDirection false for plain pairs, which are taken as two-way
     */
    public record Extras(List<Integer> starts, List<Integer> ends, List<Point> places, boolean tellsDirection) {}

    /** Such as "matrix, 6 vertices, 9 two-way edges". */
    public Message description() {
        List<Link> links = graph.linksOnce();
        long oneWay = links.stream().filter(Link::oneWay).count();
        return Message.of(
                oneWay == 0
                        ? "graph.description"
                        : oneWay == links.size() ? "graph.description-one-way" : "graph.description-mixed",
                form,
                graph.size(),
                links.size(),
                oneWay);
    }

    /** The description, with the doubt if there is one. */
    public Message offer() {
        return doubt.map(why -> Message.of("graph.offer", description(), why))
                .orElse(Message.of("graph.offer-plain", description()));
    }

    public LoadedGraph noting(Message note) {
        return new LoadedGraph(
                graph,
                form,
                extras,
                Stream.concat(Stream.of(note), notes.stream().filter(other -> !other.equals(note)))
                        .toList(),
                doubt,
                graphsInFile);
    }

    public LoadedGraph doubting(Message why) {
        return new LoadedGraph(graph, form, extras, notes, doubt.or(() -> Optional.of(why)), graphsInFile);
    }

    public LoadedGraph as(Message other) {
        return new LoadedGraph(graph, other, extras, notes, doubt, graphsInFile);
    }

    public LoadedGraph oneOf(int graphs) {
        return new LoadedGraph(graph, form, extras, notes, doubt, graphs);
    }

    public LoadedGraph withEnds(List<String> names) {
        return new LoadedGraph(
                graph,
                form,
                new Extras(
                        extras.starts(),
                        names.stream().map(graph.names()::indexOf).toList(),
                        extras.places(),
                        extras.tellsDirection()),
                notes,
                doubt,
                graphsInFile);
    }

    public LoadedGraph withDirection(boolean oneWay) {
        return new LoadedGraph(
                graph.withDirection(oneWay),
                form,
                new Extras(extras.starts(), extras.ends(), extras.places(), true),
                notes,
                doubt,
                graphsInFile);
    }

    /** One reading for each graph. A reading without a doubt is preferred. */
    public static List<LoadedGraph> different(List<LoadedGraph> readings) {
        Map<Graph, LoadedGraph> different = new LinkedHashMap<>();
        readings.forEach(reading -> different.merge(
                reading.graph().sorted(),
                reading,
                (first, later) -> first.doubt().isPresent() && later.doubt().isEmpty() ? later : first));
        return List.copyOf(different.values());
    }

    /** Whether a text with these readings can be taken without asking the user. */
    public static boolean isSettled(List<LoadedGraph> readings) {
        return readings.size() == 1 && readings.get(0).doubt().isEmpty();
    }

    /**
     * The one reading of a text.
     *
     * @throws BadInput if the user has to choose or to confirm one
     */
    public static LoadedGraph only(List<LoadedGraph> readings) {
        if (isSettled(readings)) {
            return readings.get(0);
        }
        if (readings.size() == 1) {
            throw new BadInput(
                    "graph.doubtful",
                    readings.get(0).doubt().orElseThrow(),
                    readings.get(0).description());
        }
        throw new BadInput(
                "graph.ambiguous",
                IntStream.range(0, readings.size())
                        .mapToObj(at -> Message.of(
                                "graph.reading", at + 1, readings.get(at).offer()))
                        .reduce(Message::then)
                        .orElseThrow());
    }
}

package dfslab.problems.cycles;

import dfslab.engine.graph.DepthFirstTree;
import dfslab.engine.graph.Edge;
import dfslab.engine.question.HasTables;
import dfslab.engine.text.Message;
import dfslab.engine.text.Words;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a worksheet asks about plain DFS: the order, the times and the classes of the edges. */
record VisitTables(CyclesQuestion question) {
    /** A larger table would not fit beside its board. */
    private static final int MOST_COLUMNS = 24;

    List<HasTables> variants() {
        return IntStream.range(0, Math.min(4 * MOST_COLUMNS, question.graph().size()))
                .<HasTables>mapToObj(question::withStart)
                .toList();
    }

    private String name(int vertex) {
        return question.notation().move(vertex);
    }

    Message setting() {
        return Message.of(
                question.manner().has(Manner.Flag.FOREST) ? "cycles.sheet.forest" : "cycles.sheet.start",
                name(question.start()));
    }

    List<HasTables.Table> tables() {
        DepthFirstTree tree = question.visit();
        List<List<Message>> order = IntStream.range(0, tree.order().size())
                .mapToObj(at -> texts(at + 1, name(tree.order().get(at))))
                .toList();
        // The columns are sorted, since the order of the search is a part of the answer.
        List<List<Message>> times = IntStream.range(0, question.graph().size())
                .mapToObj(vertex -> tree.isDiscovered(vertex)
                        ? texts(name(vertex), tree.discovered(vertex), tree.finished(vertex))
                        : texts(name(vertex), "–", "–"))
                .toList();
        List<List<Message>> edges = tree.meetings().stream()
                .sorted(Comparator.comparing((DepthFirstTree.Meeting edge) -> Edge.of(edge.from(), edge.to()))
                        .thenComparingInt(DepthFirstTree.Meeting::from))
                .map(edge -> List.of(
                        Message.verbatim(
                                question.graph().hasOneWay(edge.from(), edge.to()) || edge.from() == edge.to()
                                        ? name(edge.from()) + "→" + name(edge.to())
                                        : question.labelOf(Edge.of(edge.from(), edge.to()))),
                        Message.of("cycles.table." + Words.of(edge.edgeClass()))))
                .toList();
        return Stream.of(
                        new HasTables.Table(
                                "order",
                                Message.of("cycles.sheet.order"),
                                List.of(Message.verbatim(""), Message.of("cycles.sheet.vertex")),
                                order),
                        new HasTables.Table(
                                "times",
                                Message.of("cycles.sheet.times"),
                                List.of(
                                        Message.verbatim(""),
                                        Message.of("cycles.sheet.discovered"),
                                        Message.of("cycles.sheet.finished")),
                                times),
                        new HasTables.Table(
                                "edges",
                                Message.of("cycles.sheet.edges"),
                                List.of(Message.verbatim(""), Message.of("cycles.sheet.class")),
                                edges))
                .filter(table -> tree.order().size() > 2 && table.columns().size() <= MOST_COLUMNS)
                .toList();
    }

    private static List<Message> texts(Object... entries) {
        return Stream.of(entries)
                .map(entry -> Message.verbatim(entry.toString()))
                .toList();
    }
}

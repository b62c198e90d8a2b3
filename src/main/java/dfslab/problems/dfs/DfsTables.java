package dfslab.problems.dfs;

import dfslab.engine.graph.DepthFirstTree;
import dfslab.engine.graph.Edge;
import dfslab.engine.text.Message;
import dfslab.engine.text.Words;
import dfslab.engine.traversal.Traversal;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a worksheet asks about plain DFS: the order, the times and the classes of the edges. */
record DfsTables(DfsQuestion question) {
    /** A larger table would not fit beside its board. */
    private static final int MOST_COLUMNS = 24;

    List<Traversal> variants() {
        return IntStream.range(0, Math.min(4 * MOST_COLUMNS, question.graph().size()))
                .<Traversal>mapToObj(question::withStart)
                .toList();
    }

    private String name(int vertex) {
        return question.notation().move(vertex);
    }

    List<Traversal.Table> tables() {
        DepthFirstTree tree = question.tree();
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
                        Message.of("traversal.edge." + Words.of(edge.edgeClass()))))
                .toList();
        return Stream.of(
                        new Traversal.Table(
                                "order",
                                Message.of("dfs.sheet.order"),
                                List.of(Message.verbatim(""), Message.of("dfs.sheet.vertex")),
                                order),
                        new Traversal.Table(
                                "times",
                                Message.of("dfs.sheet.times"),
                                List.of(
                                        Message.verbatim(""),
                                        Message.of("dfs.sheet.discovered"),
                                        Message.of("dfs.sheet.finished")),
                                times),
                        new Traversal.Table(
                                "edges",
                                Message.of("dfs.sheet.edges"),
                                List.of(Message.verbatim(""), Message.of("dfs.sheet.class")),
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

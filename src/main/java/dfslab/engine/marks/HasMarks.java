package dfslab.engine.marks;

import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Link;
import dfslab.engine.question.HasBoard;
import dfslab.engine.question.Notation;
import dfslab.engine.search.Path;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Words;
import java.util.List;
import java.util.Set;

/** A question about a board whose edges the user can mark as in every solution, or in none. */
public interface HasMarks extends HasBoard {
    Marks marks();

    /** The question with other marks. One that is on no edge of the board is {@link BadInput}. */
    HasMarks with(Marks marks);

    /** What a click on an edge makes of the question. */
    default HasMarks clicking(Edge edge) {
        return with(marks().cycled(markOf(edge)));
    }

    @Override
    default HasMarks withoutMarks() {
        return with(Marks.NONE);
    }

    /** The question whose solutions a further mark chooses among. It differs where marks tell symmetric solutions apart. */
    default HasMarks asMarked() {
        return this;
    }

    /** Every edge that can be marked, in rising order. */
    List<Edge> edges();

    /** The edge that holds an edge's mark: itself, unless two edges always go together. */
    default Edge markOf(Edge edge) {
        return edge;
    }

    /** The edges that a solution uses, each as its {@link #markOf mark}. */
    Set<Edge> edgesOf(Path solution);

    /** An edge's ends, in its direction if it has only one. */
    default Link linkOf(Edge edge) {
        return new Link(edge.low(), edge.high(), false);
    }

    /** An edge as the window shows it: {@code 1–2}, or {@code 1→2}. */
    default String labelOf(Edge edge) {
        Link link = linkOf(edge);
        return places().move(link.from()) + (link.oneWay() ? "→" : "–") + places().move(link.to());
    }

    /** An edge as an option takes it: {@code 1-2}, or {@code 1>2}. */
    default String argumentOf(Edge edge) {
        Link link = linkOf(edge);
        return places().argument(Path.of(link.from()))
                + (link.oneWay() ? ">" : "-")
                + places().argument(Path.of(link.to()));
    }

    /** Reads what {@link #argumentOf} writes. A chain such as {@code 1-2-3} stands for its edges. */
    default List<Edge> parseEdges(String text) {
        String escaped = places().withEscapedNames(text).replaceAll(" ?(?:-?>|→) ?", ">");
        List<Edge> edges = Marks.parse(escaped.replace('>', '-'), places());
        for (String chain : Words.items(escaped)) {
            String[] parts = chain.split(">", -1);
            for (int at = 1; at < parts.length; at++) {
                Path ends =
                        places().parse(parts[at - 1].replaceFirst(".*-", "") + "," + parts[at].replaceFirst("-.*", ""));
                Edge edge = Edge.of(ends.get(0), ends.last());
                if (!linkOf(edge).equals(new Link(ends.get(0), ends.last(), true))) {
                    throw new BadInput("marks.direction", InputText.excerpt(chain), argumentOf(edge));
                }
            }
        }
        return edges;
    }

    /** How the ends of edges are named. */
    default Notation places() {
        return notation();
    }

    MarkWords markWords();
}

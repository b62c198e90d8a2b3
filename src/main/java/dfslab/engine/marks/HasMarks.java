package dfslab.engine.marks;

import dfslab.engine.graph.Edge;
import dfslab.engine.question.HasBoard;
import dfslab.engine.question.Notation;
import dfslab.engine.search.Path;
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

    /** How the ends of edges are named. */
    default Notation places() {
        return notation();
    }

    MarkWords markWords();
}

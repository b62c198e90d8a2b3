package dfslab.problems.board;

import dfslab.engine.graph.Edge;
import dfslab.engine.marks.HasMarks;
import dfslab.engine.marks.MarkWords;
import java.util.List;
import java.util.stream.IntStream;

/** A question whose marks are on places, such as squares or items. A place is marked as the edge from itself to itself. */
public interface HasPlaceMarks extends HasMarks {
    int placeCount();

    static Edge markAt(int place) {
        return new Edge(place, place);
    }

    default boolean requires(int place) {
        return marks().seen().contains(markAt(place));
    }

    default boolean forbids(int place) {
        return marks().unseen().contains(markAt(place));
    }

    @Override
    default List<Edge> edges() {
        return IntStream.range(0, placeCount()).mapToObj(HasPlaceMarks::markAt).toList();
    }

    @Override
    default String labelOf(Edge mark) {
        return places().move(mark.low());
    }

    @Override
    default String argumentOf(Edge mark) {
        return labelOf(mark);
    }

    @Override
    default List<Edge> parseEdges(String text) {
        return places().parse(text).stream().mapToObj(HasPlaceMarks::markAt).toList();
    }

    @Override
    default MarkWords markWords() {
        return MarkWords.PLACES;
    }
}

package dfslab.io.graph;

import dfslab.engine.graph.text.ContestGraph;
import dfslab.engine.graph.text.GraphFormat;
import dfslab.engine.graph.text.LoadedGraph;
import dfslab.engine.text.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides what a text means, when only its shape can tell. Every reader is tried. A reader offers nothing if the text does not have its
 * shape, throws if the text has its shape and a fault, and puts a doubt on any reading that needs a guess.
 *
 * <p>Confirmed readings come first, then the first complaint, and then all other readings. The user is asked unless that leaves
 * exactly one, without a doubt.
 */
final class Chooser {
    private final List<Candidate> candidates = new ArrayList<>();
    private final List<BadInput> complaints = new ArrayList<>();

    Chooser trying(Supplier<List<Candidate>> reader) {
        try {
            candidates.addAll(reader.get());
        } catch (BadInput e) {
            complaints.add(e);
        }
        return this;
    }

    /** @param nothing the complaint if no reader knows the text's shape */
    List<LoadedGraph> choose(BadInput nothing) {
        boolean anyConfirmed = candidates.stream().anyMatch(Candidate::confirmed);
        if (!anyConfirmed && (candidates.isEmpty() || !complaints.isEmpty())) {
            throw complaints.isEmpty() ? nothing : complaints.get(0);
        }
        return candidates.stream()
                .filter(each -> each.confirmed() == anyConfirmed)
                .map(Candidate::reading)
                .toList();
    }

    /**
     * The readings of a text's rows.
     *
     * @param format edges or adjacency, if the user or the file's extension says so
     * @param forced whether the user does, and so overrules a first line that looks like a size
     * @param text for the contest's own reader, which goes by numbers and not by rows
     */
    static List<LoadedGraph> ofRows(
            List<Row> rows, @Nullable GraphFormat format, boolean forced, String text, int index) {
        if (rows.isEmpty()) {
            throw new BadInput("graph.empty");
        }
        Table table = Table.of(rows);
        Chooser chooser = new Chooser();
        if (forced && format == GraphFormat.EDGES) {
            chooser.trying(() -> Sized.read(table, index).stream()
                            .filter(Candidate::confirmed)
                            .toList())
                    .complaints
                    .clear();
        } else {
            List<Candidate> matrix = Matrix.under(rows);
            if (matrix.stream().anyMatch(Candidate::confirmed)) {
                return chooser.trying(() -> matrix).choose(noGraph(table));
            }
            chooser.trying(() -> matrix).trying(() -> Sized.read(table, index));
            if (format == null && ContestShape.resembles(table.rows())) {
                try {
                    return List.of(ContestGraph.parse(text));
                } catch (BadInput slip) {
                    if (chooser.candidates.isEmpty()) {
                        throw slip;
                    }
                }
            }
        }
        if (format != GraphFormat.ADJACENCY) {
            chooser.trying(() -> Edges.read(table, format != null));
        }
        if (format != GraphFormat.EDGES) {
            chooser.trying(() -> Adjacency.read(table, format == null ? Adjacency.Origin.TEXT : Adjacency.Origin.FILE));
        }
        return chooser.choose(noGraph(table)).stream().map(table::withTitles).toList();
    }

    private static BadInput noGraph(Table table) {
        return table.rows().get(0).complaint("graph.unknown-rows");
    }
}

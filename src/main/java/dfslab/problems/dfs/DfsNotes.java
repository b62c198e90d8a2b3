package dfslab.problems.dfs;

import dfslab.engine.graph.DepthFirstTree;
import dfslab.engine.graph.Link;
import dfslab.engine.picture.Note;
import dfslab.engine.search.Path;
import dfslab.engine.search.Step;
import dfslab.engine.text.InputText;
import dfslab.engine.traversal.Snapshot;
import dfslab.engine.traversal.TraversalInk;
import dfslab.engine.traversal.Visit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The words beside the board: what the search has found so far, the legend of the edge classes, and the lists of neighbours. */
record DfsNotes(DfsQuestion question) {
    /** A note has room for so many names or lists. Of a larger graph, it has those that are nearest to the search. */
    private static final int MOST_ENTRIES = 30;

    private static final int MOST_NEIGHBOURS = 10;
    private static final int LONGEST_NAME = 16;
    private static final Note.Word MORE = new Note.Word("…", Note.Style.HEAD);

    /** @param now empty for a faulty search */
    List<Note> at(Optional<Snapshot> now, Optional<Step> step) {
        List<Note> notes = new ArrayList<>();
        now.ifPresent(snapshot -> {
            if (question.topic() != Topic.TOPOLOGICAL) {
                notes.add(question.topic() == Topic.COMPONENTS ? components(snapshot) : discovery(snapshot));
            }
            if (question.topic() == Topic.TOPOLOGICAL
                    || (question.topic() != Topic.COMPONENTS && question.graph().isOneWay())) {
                notes.add(topological(snapshot));
            }
            notes.add(TraversalInk.legend(question.graph().isDirected()));
        });
        notes.add(neighbours(step.filter(shown -> shown.kind() != Step.Kind.READY
                && !shown.isLast()
                && !Visit.of(shown.call()).isByHand())));
        return notes;
    }

    private Note.Word word(int vertex, Note.Style style) {
        return new Note.Word(InputText.excerpt(question.graph().names().get(vertex), LONGEST_NAME), style);
    }

    /** The names of some vertices from an index on, with an ellipsis for those that are left out. */
    private List<Note.Word> words(List<Integer> vertices, int from, int most, IntFunction<Note.Style> style) {
        int to = Math.min(vertices.size(), from + most);
        List<Note.Word> words = new ArrayList<>(from > 0 ? List.of(MORE) : List.of());
        vertices.subList(from, to).forEach(vertex -> words.add(word(vertex, style.apply(vertex))));
        words.addAll(to < vertices.size() ? List.of(MORE) : List.of());
        return words;
    }

    private Note row(String titleKey, List<Integer> vertices, int from) {
        return new Note(
                titleKey,
                words(vertices, from, MOST_ENTRIES, vertex -> Note.Style.NAME).stream()
                        .map(Note.Entry::of)
                        .toList());
    }

    private Note discovery(Snapshot now) {
        List<Integer> order = now.discovered();
        return row("dfs.note.discovery", order, Math.max(0, order.size() - MOST_ENTRIES));
    }

    private Note topological(Snapshot now) {
        Path finished = now.tree().lastFinishedFirst(now.time());
        String titleKey = now.cycle().isPresent()
                ? "dfs.note.cycle"
                : question.open().links().stream().allMatch(Link::oneWay)
                        ? "dfs.note.topological"
                        : "dfs.note.finished";
        return row(titleKey, now.cycle().orElse(finished).stream().boxed().toList(), 0);
    }

    private Note components(Snapshot now) {
        List<List<Integer>> trees = now.trees();
        return new Note(
                question.graph().isDirected() ? "dfs.note.trees" : "dfs.note.components",
                IntStream.range(Math.max(0, trees.size() - MOST_ENTRIES), trees.size())
                        .mapToObj(index -> new Note.Entry(
                                Optional.of(TraversalInk.tag(index)),
                                words(trees.get(index), 0, MOST_NEIGHBOURS, vertex -> Note.Style.NAME)))
                        .toList());
    }

    /** The neighbour that is being tried is marked. */
    private Note neighbours(Optional<Step> step) {
        Path path = step.map(Step::path).orElse(Path.EMPTY);
        boolean refuses = step.filter(shown -> shown.kind() == Step.Kind.REFUSE).isPresent();
        boolean tries = path.length() > 1 && (refuses || step.orElseThrow().kind() == Step.Kind.ENTER);
        int current =
                path.isEmpty() || (refuses && !tries) ? DepthFirstTree.NONE : path.get(path.length() - (tries ? 2 : 1));
        int first = Math.max(0, current) / MOST_ENTRIES * MOST_ENTRIES;
        int size = question.graph().size();
        List<Note.Entry> entries = new ArrayList<>(first > 0 ? List.of(Note.Entry.of(MORE)) : List.of());
        for (int vertex = first; vertex < Math.min(size, first + MOST_ENTRIES); vertex++) {
            entries.add(listOf(
                    vertex,
                    vertex == current,
                    tries && vertex == current ? path.last() : DepthFirstTree.NONE,
                    refuses ? Note.Style.REFUSED : Note.Style.TAKEN));
        }
        entries.addAll(first + MOST_ENTRIES < size ? List.of(Note.Entry.of(MORE)) : List.of());
        return new Note("dfs.note.neighbours", entries, true);
    }

    private Note.Entry listOf(int vertex, boolean isCurrent, int tried, Note.Style outcome) {
        List<Integer> neighbours =
                question.neighbours().successors(vertex).boxed().toList();
        Note.Word head = new Note.Word(
                word(vertex, Note.Style.HEAD).text() + ":", isCurrent ? Note.Style.CURRENT : Note.Style.HEAD);
        int from = Math.max(0, neighbours.indexOf(tried)) / MOST_NEIGHBOURS * MOST_NEIGHBOURS;
        return new Note.Entry(
                Optional.empty(),
                Stream.concat(
                                Stream.of(head),
                                words(
                                        neighbours,
                                        from,
                                        MOST_NEIGHBOURS,
                                        next -> next == tried ? outcome : Note.Style.NAME)
                                        .stream())
                        .toList());
    }
}

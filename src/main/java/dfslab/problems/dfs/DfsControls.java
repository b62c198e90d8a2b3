package dfslab.problems.dfs;

import dfslab.engine.control.Control;
import dfslab.engine.control.ProblemTab;
import dfslab.engine.graph.Digraph;
import dfslab.engine.graph.text.GraphFormats;
import dfslab.engine.search.Bits;
import dfslab.engine.search.Census;
import dfslab.engine.search.Coverage;
import dfslab.engine.search.Outcome;
import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import dfslab.engine.search.SearchRoot;
import dfslab.engine.search.State;
import dfslab.engine.text.Message;
import dfslab.engine.text.Words;
import dfslab.engine.traversal.TraversalRefusal;
import dfslab.engine.work.Answers;
import dfslab.engine.work.Urgency;
import dfslab.problems.graph.GraphControls;
import dfslab.problems.graph.GraphOptions;
import dfslab.problems.graph.VertexGestures;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The controls of depth-first search: the graph, the topic, the order of the neighbours, and the comparison with backtracking. */
final class DfsControls extends GraphControls {
    /** The calls that the search would make with the undo, which are one for each simple path from the start. */
    private record CallsWithUndo(DfsQuestion question) implements Answers.Request<Coverage> {
        @Override
        public Coverage run(Progress progress) {
            SimplePath first = new SimplePath(
                    question.open().moves(Digraph.Order.VERTEX),
                    Bits.none(question.graph().size()).with(question.start()),
                    question.start());
            return Census.of(new SearchRoot(first, Path.of(question.start()), true), Census.Limits.WINDOW, progress)
                    .coverage();
        }
    }

    private record SimplePath(Digraph moves, Bits marked, int last) implements State {
        @Override
        public int candidateCount() {
            return moves.degree(last);
        }

        @Override
        public int candidate(int turn) {
            return moves.successor(last, turn);
        }

        @Override
        public Outcome attempt(int next) {
            return marked.has(next) ? TraversalRefusal.VISITED : new SimplePath(moves, marked.with(next), next);
        }

        @Override
        public boolean isSolution() {
            return false;
        }

        @Override
        public long key() {
            return moves.size() <= Integer.SIZE ? marked.firstWord() * Integer.SIZE + last : NO_KEY;
        }
    }

    DfsControls(ProblemTab tab, GraphFormats formats) {
        super(tab, formats, new VertexGestures(tab));
    }

    private DfsQuestion dfs() {
        return (DfsQuestion) tab.question();
    }

    @Override
    public List<Control> main() {
        DfsQuestion dfs = dfs();
        List<Control> controls = new ArrayList<>(graphList());
        controls.add(Control.menu(
                "dfs.topic",
                Stream.of(Topic.values())
                        .map(topic -> new Control.Item(
                                Words.of(topic),
                                Message.of("dfs.topic." + Words.of(topic)),
                                () -> tab.ask(dfs.with(topic).withoutMistake())))
                        .toList(),
                Words.of(dfs.topic())));
        controls.add(Control.of(GraphOptions.ORDER, tab));
        controls.addAll(drawingOrMarks(Message.of("dfs.hint")));
        return controls;
    }

    @Override
    public List<Control> more() {
        DfsQuestion dfs = dfs();
        boolean compared = dfs.choices().compared();
        List<Control> controls = new ArrayList<>(List.of(Control.of(GraphOptions.START, tab)));
        controls.addAll(moreAboutTheGraph());
        controls.add(new Control.Link(
                "dfs.compare",
                Message.of(compared ? "dfs.compare-off" : "dfs.compare"),
                () -> tab.ask(dfs.withComparison(!compared))));
        if (compared && !tab.hidesAnswers()) {
            controls.add(new Control.Note(
                    "dfs.comparison",
                    Message.of(
                            "dfs.comparison",
                            dfs.with(Topic.TREE).tree().order().size(),
                            tab.figure(new CallsWithUndo(dfs), Urgency.DETAIL)
                                    .map(ProblemTab::callsIn)
                                    .orElse("…"))));
        }
        return controls;
    }
}

package dfslab.problems.cycles;

import static java.util.stream.Collectors.joining;

import dfslab.engine.control.Control;
import dfslab.engine.control.FrontEnd;
import dfslab.engine.control.Gestures;
import dfslab.engine.control.ProblemCommand;
import dfslab.engine.control.ProblemControls;
import dfslab.engine.control.ProblemTab;
import dfslab.engine.graph.NamedGraphs;
import dfslab.engine.graph.text.GraphFormats;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import dfslab.engine.search.Progress;
import dfslab.engine.text.Message;
import dfslab.engine.work.Answer;
import dfslab.engine.work.Answers;
import dfslab.engine.work.Urgency;
import dfslab.problems.board.MarkOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A graph's controls: goal, drawing and folding, marks, the choice of graph, start and end, outer face, and what to count. */
final class CyclesControls implements ProblemControls {
    private static final int BITS_IN_FULL = 32;

    private record Faces(Network network) implements Answers.Request<List<List<Integer>>> {
        @Override
        public List<List<Integer>> run(Progress progress) {
            return network.faces();
        }
    }

    private final ProblemTab tab;
    private final GraphTools tools;
    private final ProblemCommand challenge;
    private final Gestures marking;
    private final Gestures editing;

    CyclesControls(ProblemTab tab, GraphFormats formats) {
        this.tab = tab;
        tools = new GraphTools(tab, formats);
        challenge = new ProblemCommand("cycles.challenge", "C", tab::dealChallenge, tab::canDealChallenge);
        marking = new VertexGestures(tab);
        editing = new EditGestures(tab);
    }

    private CyclesQuestion cycles() {
        return (CyclesQuestion) tab.question();
    }

    private GraphAppearance appearance() {
        return GraphAppearance.of(tab.setup());
    }

    @Override
    public Gestures gestures() {
        return tab.editsBoard() && appearance().solid().isEmpty() ? editing : marking;
    }

    @Override
    public List<ProblemCommand> commands() {
        return List.of(tools.draw(), tools.save(), tools.fold(), challenge);
    }

    /** Once the user has graphs of their own, the list that keeps them is always in view. */
    private boolean hasOwnGraphs() {
        return !tab.frontEnd().ownBoards().isEmpty();
    }

    @Override
    public List<Control> main() {
        List<Control> controls = new ArrayList<>(hasOwnGraphs() ? graphList() : List.of());
        controls.add(Control.of(CyclesOptions.GOAL, tab));
        controls.addAll(tools.controls());
        if (tab.editsBoard()) {
            return controls;
        }
        CyclesQuestion cycles = cycles();
        if (!cycles.backtracks()) {
            controls.add(new Control.Note(
                    "cycles.visit.comparison",
                    Message.of(
                            "cycles.visit.comparison",
                            tab.callsOf(cycles),
                            tab.callsOf(cycles.withGoal(Goal.PATH).withPruning(Set.of())))));
        }
        controls.add(new Control.Chips(
                "cycles.edges",
                Message.of(cycles.backtracks() ? "cycles.hint" : "cycles.visit.hint"),
                MarkOptions.chipsOf(cycles).toList()));
        return controls;
    }

    @Override
    public List<Control> more() {
        CyclesQuestion cycles = cycles();
        List<Control> controls = new ArrayList<>(hasOwnGraphs() ? List.of() : graphList());
        controls.add(Control.of(CyclesOptions.START, tab));
        if (cycles.goal().kind() == Goal.Kind.PATH) {
            controls.add(Control.of(CyclesOptions.END, tab));
        }
        outerFace().ifPresent(controls::add);
        controls.add(new Control.Link("cycles.open", tab.frontEnd()::openFile));
        int moved = appearance().places().size();
        if (moved > 0 && moved < cycles.graph().size()) {
            controls.add(new Control.Link(
                    "cycles.put-back",
                    () -> tab.change(tab.setup().with(appearance().withoutPlaces()))));
        }
        if (cycles.goal().equals(Goal.CYCLE)) {
            controls.add(new Control.Radios(
                    "cycles.what-to-count",
                    List.of(counting("both", "cycles.both", false), counting("once", "cycles.once", true)),
                    cycles.undirected() ? "once" : "both"));
        }
        if (cycles.backtracks()) {
            controls.add(new Control.Button(challenge));
        }
        return controls;
    }

    /** The menu of graphs, and under it what can be done with one of the user's own. */
    private List<Control> graphList() {
        List<FrontEnd.OwnBoard> own = tab.frontEnd().ownBoards();
        List<Control.Item> items = Stream.concat(
                        own.stream().map(CyclesControls::itemOf),
                        NamedGraphs.EXAMPLES.stream().map(this::itemOf))
                .toList();
        Optional<FrontEnd.OwnBoard> shown =
                own.stream().filter(FrontEnd.OwnBoard::isShown).findFirst();
        Control.Item selected = cycles().network()
                .name()
                .map(this::itemOf)
                .or(() -> shown.map(CyclesControls::itemOf))
                .orElse(new Control.Item("", Message.of("cycles.boards.of-lesson"), () -> {}));
        Control menu = new Control.Menu("cycles.graph", items, selected);
        return shown.map(board -> List.of(
                        menu,
                        new Control.Row(List.of(
                                new Control.Link("cycles.boards.rename", board.rename()),
                                new Control.Link("boards.remove", board.remove())))))
                .orElse(List.of(menu));
    }

    private static Control.Item itemOf(FrontEnd.OwnBoard own) {
        return new Control.Item("own " + own.name(), Message.verbatim(own.name()), own.open());
    }

    private Control.Item itemOf(String builtIn) {
        CyclesQuestion before = cycles();
        return new Control.Item(
                builtIn,
                NamedGraphs.title(builtIn),
                () -> tab.load(progress -> Setup.of(before.movedTo(Network.named(builtIn), 0))));
    }

    /** Empty unless the graph is drawn as a Schlegel diagram. */
    private Optional<Control> outerFace() {
        List<Integer> outside = LayoutCache.of(cycles().network(), appearance()).outerFace();
        if (outside.isEmpty()) {
            return Optional.empty();
        }
        List<List<Integer>> faces =
                tab.figure(new Faces(cycles().network()), Urgency.AT_ONCE).orElse(List.of());
        List<Integer> selected = faces.stream()
                .filter(face -> face.size() == outside.size() && face.containsAll(outside))
                .findFirst()
                .orElse(outside);
        return Optional.of(new Control.Menu(
                "cycles.outer-face", faces.stream().map(this::itemOf).toList(), itemOf(selected)));
    }

    private Control.Item itemOf(List<Integer> face) {
        String names = face.stream().map(cycles().graph().names()::get).collect(joining(" "));
        return new Control.Item(
                names,
                Message.verbatim(names),
                () -> tab.change(tab.setup().with(appearance().withOuterFace(face))));
    }

    private Control.Item counting(String id, String key, boolean undirected) {
        Question asked = cycles().withUndirected(undirected);
        // Beside a faulty total, the true counts would only confuse.
        String count =
                cycles().tactics().isFaulty() ? "–" : Answer.text(tab.count(asked, Urgency.DETAIL), BITS_IN_FULL);
        return new Control.Item(id, Message.of(key), count, true, () -> tab.ask(asked));
    }
}

package dfslab.problems.cycles;

import static java.util.stream.Collectors.joining;

import dfslab.engine.control.Control;
import dfslab.engine.control.Gestures;
import dfslab.engine.control.ProblemCommand;
import dfslab.engine.control.ProblemControls;
import dfslab.engine.control.ProblemTab;
import dfslab.engine.graph.Goal;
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
import dfslab.problems.board.OwnBoardControls;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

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
    private final EditGestures editing;

    CyclesControls(ProblemTab tab, GraphFormats formats) {
        this.tab = tab;
        editing = new EditGestures(tab);
        tools = new GraphTools(tab, formats, editing);
        challenge = new ProblemCommand("cycles.challenge", "C", tab::dealChallenge, tab::canDealChallenge);
        marking = new VertexGestures(tab);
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
        return List.of(tools.draw(), tools.save(), tools.fold(), tools.turn(), challenge);
    }

    /** The list of graphs is always in view for plain DFS, and for the other goals once the user has graphs of their own. */
    private boolean showsGraphList() {
        return cycles().goal().visits() || !tab.frontEnd().ownBoards().isEmpty();
    }

    @Override
    public List<Control> main() {
        List<Control> controls = new ArrayList<>(showsGraphList() ? graphList() : List.of());
        controls.addAll(cycles().goal().visits() ? visitChoices() : List.of(Control.of(CyclesOptions.GOAL, tab)));
        if (cycles().goal().kind() == Goal.Kind.SIMPLE_PATH) {
            controls.add(Control.of(CyclesOptions.END, tab));
        }
        controls.addAll(tools.controls());
        if (tab.editsBoard()) {
            return controls;
        }
        CyclesQuestion cycles = cycles();

        controls.add(new Control.Chips(
                "cycles.edges",
                Message.of(cycles.backtracks() ? "cycles.hint" : "cycles.visit.hint"),
                MarkOptions.chipsOf(cycles).toList()));
        return controls;
    }

    @Override
    public List<Control> more() {
        CyclesQuestion cycles = cycles();
        List<Control> controls = new ArrayList<>(showsGraphList() ? List.of() : graphList());
        controls.add(Control.of(CyclesOptions.START, tab));
        if (cycles.goal().kind() == Goal.Kind.PATH) {
            controls.add(Control.of(CyclesOptions.END, tab));
        }
        if (cycles.backtracks()) {
            controls.add(Control.of(CyclesOptions.ORDER, tab));
        }
        outerFace().ifPresent(controls::add);
        boolean directed = cycles.graph().isDirected();
        controls.add(new Control.Link(
                "cycles.direction",
                Message.of(directed ? "cycles.make-two-way" : "cycles.make-one-way"),
                () -> tab.change(new GraphEdit(tab.setup()).directing(!directed))));
        if (tab.frontEnd().hasFiles()) {
            controls.add(new Control.Link("cycles.open", tab.frontEnd()::openFile));
        }
        int moved = appearance().places().size();
        if (moved > 0 && moved < cycles.graph().size()) {
            controls.add(new Control.Link(
                    "cycles.put-back",
                    () -> tab.change(tab.setup().with(appearance().withoutPlaces()))));
        }
        if (cycles.goal().equals(Goal.CYCLE) && !directed) {
            controls.add(new Control.Radios(
                    "cycles.what-to-count",
                    List.of(counting("both", "cycles.both", false), counting("once", "cycles.once", true)),
                    cycles.undirected() ? "once" : "both"));
        }
        if (cycles.backtracks()) {
            controls.add(new Control.Button(challenge));
        } else {
            controls.addAll(comparison());
        }
        return controls;
    }

    private List<Control> visitChoices() {
        CyclesQuestion cycles = cycles();
        List<Control.Item> reach = List.of(
                new Control.Item(
                        "tree",
                        Message.of("cycles.visit.one-tree"),
                        () -> tab.ask(cycles.with(Manner.Flag.FOREST, false))),
                new Control.Item(
                        "forest",
                        Message.of("cycles.visit.forest"),
                        () -> tab.ask(cycles.with(Manner.Flag.FOREST, true))));
        return List.of(
                Control.of(CyclesOptions.ORDER, tab),
                Control.menu("cycles.visit.reach", reach, cycles.manner().has(Manner.Flag.FOREST) ? "forest" : "tree"));
    }

    /** Plain DFS beside backtracking on the same graph. */
    private List<Control> comparison() {
        CyclesQuestion cycles = cycles();
        boolean on = cycles.manner().has(Manner.Flag.COMPARED);
        Control toggle = new Control.Link(
                "cycles.visit.compare",
                Message.of(on ? "cycles.visit.compare-off" : "cycles.visit.compare"),
                () -> tab.ask(cycles.with(Manner.Flag.COMPARED, !on)));
        return !on
                ? List.of(toggle)
                : List.of(
                        toggle,
                        new Control.Note(
                                "cycles.visit.comparison",
                                Message.of(
                                        "cycles.visit.comparison",
                                        tab.callsOf(cycles.with(Manner.Flag.FOREST, false)
                                                .withoutMistake()),
                                        tab.callsOf(cycles.withGoal(Goal.PATH).withPruning(Set.of())))));
    }

    /** The menu of graphs, and under it what can be done with one of the user's own. */
    private List<Control> graphList() {
        return OwnBoardControls.of(
                "cycles.graph",
                tab,
                NamedGraphs.EXAMPLES.stream().map(this::itemOf).toList(),
                cycles().network()
                        .name()
                        .map(this::itemOf)
                        .orElse(new Control.Item("", Message.of("cycles.boards.of-lesson"), () -> {})));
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

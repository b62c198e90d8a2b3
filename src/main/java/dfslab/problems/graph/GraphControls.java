package dfslab.problems.graph;

import static java.util.stream.Collectors.joining;

import dfslab.engine.control.Control;
import dfslab.engine.control.Gestures;
import dfslab.engine.control.ProblemCommand;
import dfslab.engine.control.ProblemControls;
import dfslab.engine.control.ProblemTab;
import dfslab.engine.graph.NamedGraphs;
import dfslab.engine.graph.text.GraphFormats;
import dfslab.engine.question.Setup;
import dfslab.engine.search.Progress;
import dfslab.engine.text.Message;
import dfslab.engine.work.Answers;
import dfslab.engine.work.Urgency;
import dfslab.problems.board.MarkOptions;
import dfslab.problems.board.OwnBoardControls;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The controls that every problem on a graph has: choosing the graph, drawing and saving it, and folding it into its solid. */
public abstract class GraphControls implements ProblemControls {
    private static final int DEGREES_PER_TURN = 30;

    private record Faces(Network network) implements Answers.Request<List<List<Integer>>> {
        @Override
        public List<List<Integer>> run(Progress progress) {
            return network.faces();
        }
    }

    protected final ProblemTab tab;
    private final GraphFormats formats;
    private final Gestures marking;
    private final EditGestures editing;

    /** @param marking what the board does while the graph is not being drawn */
    protected GraphControls(ProblemTab tab, GraphFormats formats, Gestures marking) {
        this.tab = tab;
        this.formats = formats;
        this.marking = marking;
        editing = new EditGestures(tab);
    }

    @Override
    public final Gestures gestures() {
        return tab.editsBoard() && appearance().solid().isEmpty() ? editing : marking;
    }

    @Override
    public List<ProblemCommand> commands() {
        return List.of(draw(), save(), fold(), turn());
    }

    private GraphQuestion question() {
        return (GraphQuestion) tab.question();
    }

    /** The buttons for drawing and folding. Under them are the tools while the user draws, and otherwise the marks. */
    protected final List<Control> drawingOrMarks(Message hint) {
        return tab.editsBoard()
                ? tools()
                : List.of(
                        buttons(),
                        new Control.Chips(
                                "graph.edges",
                                hint,
                                MarkOptions.chipsOf(question()).toList()));
    }

    /** The rarer choices about the graph and its drawing. */
    protected final List<Control> moreAboutTheGraph() {
        List<Control> controls = new ArrayList<>(outerFace().stream().toList());
        boolean directed = question().graph().isDirected();
        controls.add(new Control.Link(
                "graph.direction",
                Message.of(directed ? "graph.make-two-way" : "graph.make-one-way"),
                () -> tab.change(edit().directing(!directed))));
        if (tab.frontEnd().hasFiles()) {
            controls.add(new Control.Link("graph.open", tab.frontEnd()::openFile));
        }
        int moved = appearance().places().size();
        if (moved > 0 && moved < question().graph().size()) {
            controls.add(new Control.Link("graph.put-back", () -> tab.change(edit().tidied())));
        }
        return controls;
    }

    /** The menu of graphs, and under it what can be done with one of the user's own. */
    protected final List<Control> graphList() {
        return OwnBoardControls.of(
                "graph.graph",
                tab,
                NamedGraphs.EXAMPLES.stream().map(this::itemOf).toList(),
                question()
                        .network()
                        .name()
                        .map(this::itemOf)
                        .orElse(new Control.Item("", Message.of("graph.boards.of-lesson"), () -> {})));
    }

    private Control.Item itemOf(String builtIn) {
        GraphQuestion before = question();
        return new Control.Item(
                builtIn,
                NamedGraphs.title(builtIn),
                () -> tab.load(progress -> Setup.of(before.movedTo(Network.named(builtIn), 0))));
    }

    /** Empty unless the graph is drawn as a Schlegel diagram. */
    private Optional<Control> outerFace() {
        List<Integer> outside =
                LayoutCache.of(question().network(), appearance()).outerFace();
        if (outside.isEmpty()) {
            return Optional.empty();
        }
        List<List<Integer>> faces =
                tab.figure(new Faces(question().network()), Urgency.AT_ONCE).orElse(List.of());
        List<Integer> selected = faces.stream()
                .filter(face -> face.size() == outside.size() && face.containsAll(outside))
                .findFirst()
                .orElse(outside);
        return Optional.of(new Control.Menu(
                "graph.outer-face", faces.stream().map(this::itemOf).toList(), itemOf(selected)));
    }

    private Control.Item itemOf(List<Integer> face) {
        String names = face.stream().map(question().graph().names()::get).collect(joining(" "));
        return new Control.Item(
                names,
                Message.verbatim(names),
                () -> tab.change(tab.setup().with(appearance().withOuterFace(face))));
    }

    private ProblemCommand draw() {
        return new ProblemCommand("graph.draw-command", "A", this::toggleDrawing);
    }

    private ProblemCommand save() {
        return new ProblemCommand("graph.save-command", "Shortcut+G", this::saveAsDot, tab.frontEnd()::hasFiles);
    }

    private ProblemCommand fold() {
        return new ProblemCommand(
                        "graph.fold-command",
                        "S",
                        this::toggleFold,
                        () -> LayoutCache.solidOf(network(), appearance()).isPresent())
                .thatOnlyShows();
    }

    /** What a drag does, for the keyboard. */
    private ProblemCommand turn() {
        return new ProblemCommand(
                        "graph.turn-command",
                        "V",
                        () -> setSolid(appearance()
                                .solid()
                                .map(pose -> new Pose(pose.turn() + DEGREES_PER_TURN, pose.tilt()))),
                        () -> appearance().solid().isPresent())
                .thatOnlyShows();
    }

    private Control buttons() {
        boolean edits = tab.editsBoard();
        return new Control.Row(List.of(
                new Control.Toggle(
                        "graph.draw",
                        Message.of(edits ? "graph.draw-done" : "graph.draw"),
                        Control.Icon.PENCIL,
                        edits,
                        draw()),
                new Control.Toggle(
                        "graph.fold",
                        Message.of("graph.fold"),
                        Control.Icon.CUBE,
                        appearance().solid().isPresent(),
                        fold())));
    }

    private List<Control> tools() {
        boolean letters = edit().hasLetters();
        return List.of(
                buttons(),
                Control.menu(
                        "graph.edit.new-edges",
                        List.of(
                                new Control.Item(
                                        "two-way", Message.of("graph.two-way"), () -> editing.setDrawsOneWay(false)),
                                new Control.Item(
                                        "one-way", Message.of("graph.one-way"), () -> editing.setDrawsOneWay(true))),
                        editing.drawsOneWay() ? "one-way" : "two-way"),
                new Control.Note("graph.edit.hint", Message.of("graph.edit.hint")),
                new Control.Row(Stream.<Control>of(
                                new Control.Link("graph.edit.clear", () -> tab.replace(edit().cleared())),
                                new Control.Link("graph.edit.tidy", () -> tab.change(edit().tidied())),
                                new Control.Link(
                                        "graph.edit.letters",
                                        Message.of(letters ? "graph.edit.numbers" : "graph.edit.letters"),
                                        () -> tab.change(edit().labelling(!letters))),
                                new Control.Link("graph.edit.save", this::saveAsDot))
                        .filter(link -> tab.frontEnd().hasFiles() || !link.key().equals("graph.edit.save"))
                        .toList()));
    }

    private Network network() {
        return question().network();
    }

    private GraphAppearance appearance() {
        return GraphAppearance.of(tab.setup());
    }

    private GraphEdit edit() {
        return new GraphEdit(tab.setup());
    }

    private void setSolid(Optional<Pose> pose) {
        tab.change(tab.setup().with(appearance().withSolid(pose)));
    }

    private void toggleDrawing() {
        tab.setEditsBoard(!tab.editsBoard());
        if (tab.editsBoard()) {
            setSolid(Optional.empty());
        }
    }

    private void toggleFold() {
        tab.setEditsBoard(false);
        setSolid(appearance().solid().isPresent() ? Optional.empty() : LayoutCache.usualPose(network(), appearance()));
    }

    private void saveAsDot() {
        GraphEdit edit = edit();
        tab.frontEnd().saveFile(Message.of("graph.save-command"), "graph", "dot", () -> edit.asDot(formats));
    }
}

package dfslab.ui.puzzles;

import static java.util.stream.Collectors.joining;

import dfslab.graph.Graph;
import dfslab.graph.NamedGraphs;
import dfslab.graph.file.AmbiguousFormat;
import dfslab.graph.file.GraphFiles;
import dfslab.graph.file.GraphFormat;
import dfslab.graph.file.LoadedGraph;
import dfslab.puzzle.cycles.CyclesQuestion;
import dfslab.puzzle.cycles.Network;
import dfslab.scene.Mode;
import dfslab.search.Path;
import dfslab.search.Progress;
import dfslab.teach.Attempt;
import dfslab.text.InputText;
import dfslab.text.Message;
import dfslab.text.Words;
import dfslab.ui.Command;
import dfslab.ui.Context;
import dfslab.ui.dialog.Prompts;
import dfslab.ui.kit.Choice;
import dfslab.ui.kit.Kit;
import dfslab.ui.model.Answers;
import dfslab.ui.model.TabModel;
import dfslab.ui.pane.Gestures;
import dfslab.ui.pane.PuzzlePanel;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The cycles' controls: marks, graph, start, outer face and direction. On the board, vertices are clicked or dragged. */
public final class CyclesPanel implements PuzzlePanel {
    private static final int MOST_LISTED = 500;

    private record Faces(Network network) implements Answers.Request<List<List<Integer>>> {
        @Override
        public List<List<Integer>> answer(Progress progress) {
            return network.faces();
        }
    }

    /** The graph, or the several ways in which its text can be read. */
    private record Reading(Optional<LoadedGraph> graph, List<GraphFormat> candidates) {}

    private final Context context;
    private final TabModel tab;
    private final MarkChips chips;
    private final Choice<String> graph;
    private final Choice<Integer> start;
    private final Choice<List<Integer>> outerFace;
    private final HBox faceField;
    private final Hyperlink putBack;
    private final ToggleButton both;
    private final ToggleButton once;
    private final Button challenge;
    private final Random random = new Random();
    private final VBox box;
    private @Nullable Graph listed;

    public CyclesPanel(Context context) {
        this.context = context;
        tab = context.tab();
        Kit kit = context.kit();
        chips = new MarkChips(context, "cycles.edges", "cycles.hint");
        graph = new Choice<>(
                name -> kit.say(name.isEmpty() ? question().network().title() : NamedGraphs.title(name)),
                name -> context.workspace().load(progress -> Network.named(name), network -> show(network, 0)));
        start = new Choice<>(this::nameOf, vertex -> tab.ask(question().withStart(vertex)));
        outerFace = new Choice<>(face -> face.stream().map(this::nameOf).collect(joining(" ")), face -> {
            CyclesQuestion asked = question();
            context.workspace().load(progress -> asked.drawnAs(asked.network().withOuterFace(face)), tab::ask);
        });
        faceField = kit.field("cycles.outer-face", outerFace);
        putBack = kit.link(
                "cycles.put-back",
                () -> tab.ask(question().drawnAs(question().network().undragged())));
        both = kit.toggle("both-directions", "", () -> tab.ask(question().withUndirected(false)));
        once = kit.toggle("one-direction", "", () -> tab.ask(question().withUndirected(true)));
        Stream.of(both, once).forEach(button -> button.setPrefWidth(kit.px(105)));
        challenge = context.button(Command.CHALLENGE);
        challenge.setMaxWidth(Double.MAX_VALUE);
        box = kit.column(
                12,
                chips.node(),
                kit.column(
                        4,
                        kit.field("cycles.graph", graph),
                        kit.field("cycles.start-at", start),
                        faceField,
                        kit.link("cycles.open", () -> context.actions().run(Command.OPEN)),
                        putBack),
                kit.column(4, kit.heading("cycles.direction"), kit.segments(both, once)),
                challenge);
    }

    private CyclesQuestion question() {
        return (CyclesQuestion) tab.question();
    }

    private String nameOf(int vertex) {
        return vertex < question().graph().size() ? question().network().move(vertex) : "";
    }

    /** A graph that may be large begins with pruning on: without it, the search may never find anything to show. */
    private void show(Network network, int first) {
        CyclesQuestion fresh = CyclesQuestion.on(network)
                .withStart(first)
                .withUndirected(question().undirected());
        tab.ask(
                fresh.countsInstantly()
                        ? fresh.with(question().tactics().withPrefix(Path.EMPTY).limitedTo(fresh.mistakes()))
                        : fresh.fullyPruned());
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public Gestures gestures() {
        return new VertexGestures(context);
    }

    @Override
    public Map<Command, Runnable> commands() {
        if (tab.count(question().unfiltered()).equals(Optional.of(BigInteger.ZERO))) {
            return Map.of(Command.CLEAR_MARKS, chips::clear);
        }
        return Map.of(Command.CLEAR_MARKS, chips::clear, Command.CHALLENGE, () -> {
            tab.setMode(Mode.TRY);
            tab.ask(question().withUndirected(false).withPrefix(Attempt.challenge(question(), random)));
        });
    }

    @Override
    public boolean load(String text, String fileName) {
        load(text, fileName, null, 1, true);
        return true;
    }

    private void load(String text, String fileName, @Nullable GraphFormat format, int index, boolean asksWhich) {
        context.workspace()
                .load(
                        progress -> {
                            try {
                                return new Reading(
                                        Optional.of(InputText.parse(
                                                text,
                                                fileName,
                                                plain -> GraphFiles.parse(plain, fileName, format, index))),
                                        List.of());
                            } catch (AmbiguousFormat e) {
                                return new Reading(Optional.empty(), e.candidates());
                            }
                        },
                        reading -> reading.graph()
                                .ifPresentOrElse(
                                        loaded -> {
                                            if (asksWhich && loaded.graphsInFile() > 1) {
                                                Prompts.number(
                                                        context.kit(),
                                                        box,
                                                        Message.of("cycles.which-graph", loaded.graphsInFile()),
                                                        loaded.graphsInFile(),
                                                        which -> load(text, fileName, format, (int) which, false));
                                                return;
                                            }
                                            show(
                                                    Network.of(loaded.graph()),
                                                    loaded.starts().stream()
                                                            .findFirst()
                                                            .orElse(0));
                                            context.workspace()
                                                    .tell(loaded.notes().stream()
                                                            .reduce(
                                                                    Message.of(
                                                                            "cycles.loaded",
                                                                            loaded.graph()
                                                                                    .size(),
                                                                            loaded.graph()
                                                                                    .edges()
                                                                                    .size()),
                                                                    Message::then));
                                        },
                                        () -> Prompts.choose(
                                                context.kit(),
                                                box,
                                                Message.of("cycles.which-format"),
                                                reading.candidates(),
                                                each -> Message.of("cycles.as-" + Words.of(each)),
                                                chosen -> load(text, fileName, chosen, 1, true))));
    }

    @Override
    public void refresh() {
        CyclesQuestion question = question();
        Network network = question.network();
        chips.refresh();
        if (!question.graph().equals(listed)) {
            // The same numbers now stand for other names.
            listed = question.graph();
            Stream.of(graph, start, outerFace).forEach(Choice::forget);
        }
        graph.show(NamedGraphs.EXAMPLES, network.name());
        start.show(
                IntStream.range(0, Math.min(MOST_LISTED, question.graph().size()))
                        .boxed()
                        .toList(),
                question.start());
        List<Integer> outside = network.layout().outerFace();
        Kit.show(faceField, !outside.isEmpty());
        if (!outside.isEmpty()) {
            List<List<Integer>> faces =
                    tab.charts().get(new Faces(question.essence().network())).orElse(List.of());
            outerFace.show(
                    faces,
                    faces.stream()
                            .filter(face -> face.size() == outside.size() && face.containsAll(outside))
                            .findFirst()
                            .orElse(outside));
        }
        challenge.setDisable(!commands().containsKey(Command.CHALLENGE));
        Kit.show(putBack, network.isDragged());
        showDirection(both, "cycles.both", false);
        showDirection(once, "cycles.once", true);
    }

    private void showDirection(ToggleButton button, String key, boolean undirected) {
        button.setSelected(question().undirected() == undirected);
        // Beside a faulty total, the true counts would only confuse.
        button.setText(context.kit()
                .say(
                        key,
                        question().tactics().isFaulty()
                                ? "–"
                                : tab.briefCount(question().withUndirected(undirected))));
    }
}

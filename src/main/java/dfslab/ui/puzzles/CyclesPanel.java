package dfslab.ui.puzzles;

import static java.util.stream.Collectors.joining;

import dfslab.graph.Graph;
import dfslab.graph.NamedGraphs;
import dfslab.model.tab.Counts;
import dfslab.model.tab.Tab;
import dfslab.puzzle.Appearance;
import dfslab.puzzle.Setup;
import dfslab.puzzle.cycles.CyclesQuestion;
import dfslab.puzzle.cycles.LayoutCache;
import dfslab.puzzle.cycles.Network;
import dfslab.scene.Mode;
import dfslab.search.Progress;
import dfslab.teach.Attempt;
import dfslab.ui.command.Action;
import dfslab.ui.command.Command;
import dfslab.ui.kit.Choice;
import dfslab.ui.kit.Kit;
import dfslab.ui.pane.Context;
import dfslab.ui.pane.Gestures;
import dfslab.ui.pane.PuzzlePanel;
import dfslab.work.Answers;
import dfslab.work.Urgency;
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
    private static final int BITS_IN_FULL = 13;

    private record Faces(Network network) implements Answers.Request<List<List<Integer>>> {
        @Override
        public List<List<Integer>> run(Progress progress) {
            return network.faces();
        }
    }

    private final Context context;
    private final Tab tab;
    private final MarkChips chips;
    private final Choice<Optional<String>> graph;
    private final Choice<Integer> start;
    private final Choice<List<Integer>> outerFace;
    private final HBox faceField;
    private final Hyperlink putBack;
    private final ToggleButton both;
    private final ToggleButton once;
    private final Action challenge;
    private final Button challengeButton;
    private final Random random = new Random();
    private final VBox box;
    private @Nullable Graph listed;

    public CyclesPanel(Context context) {
        this.context = context;
        tab = context.tab();
        Kit kit = context.kit();
        chips = new MarkChips(context, "cycles.edges", "cycles.hint", List::of);
        graph = new Choice<>(
                name -> kit.say(
                        name.map(NamedGraphs::title).orElseGet(question().network()::title)),
                name -> name.ifPresent(this::show));
        start = new Choice<>(this::nameOf, vertex -> tab.editor().ask(question().withStart(vertex)));
        outerFace = new Choice<>(
                face -> face.stream().map(this::nameOf).collect(joining(" ")),
                face -> tab.editor().change(tab.editor().setup().with(new Appearance(face, Map.of()))));
        faceField = kit.field("cycles.outer-face", outerFace);
        putBack = kit.link(
                "cycles.put-back",
                () -> tab.editor().change(tab.editor().setup().with(appearance().withoutPlaces())));
        both = kit.toggle(
                "both-directions", "", () -> tab.editor().ask(question().withUndirected(false)));
        once = kit.toggle("one-direction", "", () -> tab.editor().ask(question().withUndirected(true)));
        Stream.of(both, once).forEach(button -> button.setPrefWidth(kit.px(112)));
        challenge = Action.of("command.challenge", "C", this::dealChallenge, this::mayHaveRoutes);
        challengeButton = context.button(challenge);
        challengeButton.setMaxWidth(Double.MAX_VALUE);
        box = kit.column(
                12,
                kit.column(
                        4,
                        kit.field("cycles.graph", graph),
                        kit.field("cycles.start-at", start),
                        faceField,
                        kit.link("cycles.open", () -> context.actions().run(Command.OPEN)),
                        putBack),
                kit.column(4, kit.heading("cycles.direction"), kit.segments(both, once)),
                challengeButton);
    }

    private CyclesQuestion question() {
        return (CyclesQuestion) tab.question();
    }

    private String nameOf(int vertex) {
        return vertex < question().graph().size() ? question().notation().move(vertex) : "";
    }

    private Appearance appearance() {
        return tab.editor().setup().appearance();
    }

    private void show(String graphName) {
        CyclesQuestion before = question();
        tab.editor().load(progress -> Setup.of(before.movedTo(Network.named(graphName), 0)));
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public List<Node> essentials() {
        return List.of(chips.node());
    }

    @Override
    public Gestures gestures() {
        return new VertexGestures(context);
    }

    @Override
    public List<Action> actions() {
        return List.of(challenge);
    }

    private boolean mayHaveRoutes() {
        return !tab.counts()
                .of(question().unfiltered(), Urgency.CAPTION)
                .value()
                .equals(Optional.of(BigInteger.ZERO));
    }

    private void dealChallenge() {
        tab.setMode(Mode.TRY);
        tab.editor().ask(question().withUndirected(false).withPrefix(Attempt.challenge(question(), random)));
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
        graph.show(NamedGraphs.EXAMPLES.stream().map(Optional::of).toList(), network.name());
        start.show(
                IntStream.range(0, Math.min(MOST_LISTED, question.graph().size()))
                        .boxed()
                        .toList(),
                question.start());
        List<Integer> outside = LayoutCache.of(network, appearance()).outerFace();
        Kit.show(faceField, !outside.isEmpty());
        if (!outside.isEmpty()) {
            List<List<Integer>> faces = tab.counts()
                    .answers()
                    .get(new Faces(network), Urgency.AT_ONCE)
                    .value()
                    .orElse(List.of());
            outerFace.show(
                    faces,
                    faces.stream()
                            .filter(face -> face.size() == outside.size() && face.containsAll(outside))
                            .findFirst()
                            .orElse(outside));
        }
        challengeButton.setDisable(!challenge.isEnabled());
        Kit.show(putBack, !appearance().places().isEmpty());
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
                                : Counts.text(
                                        tab.counts().of(question().withUndirected(undirected), Urgency.DETAIL),
                                        BITS_IN_FULL)));
    }
}

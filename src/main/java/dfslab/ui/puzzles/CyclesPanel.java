package dfslab.ui.puzzles;

import static java.util.stream.Collectors.joining;

import dfslab.graph.Graph;
import dfslab.graph.NamedGraphs;
import dfslab.model.OwnBoards;
import dfslab.model.tab.Counts;
import dfslab.model.tab.Origin;
import dfslab.model.tab.Tab;
import dfslab.puzzle.Appearance;
import dfslab.puzzle.Question;
import dfslab.puzzle.Setup;
import dfslab.puzzle.cycles.CyclesQuestion;
import dfslab.puzzle.cycles.Goal;
import dfslab.puzzle.cycles.LayoutCache;
import dfslab.puzzle.cycles.Network;
import dfslab.scene.Mode;
import dfslab.search.Path;
import dfslab.search.Progress;
import dfslab.teach.Attempt;
import dfslab.text.Message;
import dfslab.ui.command.Action;
import dfslab.ui.command.Command;
import dfslab.ui.kit.Choice;
import dfslab.ui.kit.Kit;
import dfslab.ui.pane.Context;
import dfslab.ui.pane.Gestures;
import dfslab.ui.pane.PuzzlePanel;
import dfslab.work.Answers;
import dfslab.work.Urgency;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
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

/** The cycles' controls: goal, marks, graph, start, end, outer face and direction. */
public final class CyclesPanel implements PuzzlePanel {
    private static final int MOST_LISTED = 500;
    private static final int BITS_IN_FULL = 13;

    private record Faces(Network network) implements Answers.Request<List<List<Integer>>> {
        @Override
        public List<List<Integer>> run(Progress progress) {
            return network.faces();
        }
    }

    /** A line of the graph menu. */
    private record Entry(Message title, Optional<String> builtIn, Optional<OwnBoards.Entry> own) {
        static Entry of(String builtIn) {
            return new Entry(NamedGraphs.title(builtIn), Optional.of(builtIn), Optional.empty());
        }

        static Entry of(OwnBoards.Entry own) {
            return new Entry(Message.verbatim(own.name()), Optional.empty(), Optional.of(own));
        }
    }

    private final Context context;
    private final Tab tab;
    private final MarkChips chips;
    private final GraphTools tools;
    private final Gestures marking;
    private final Gestures editing;
    private final Choice<Entry> graph;
    private final Choice<OptionalInt> end;
    private final HBox endField;
    private final HBox ownTools;
    private final VBox direction;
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
        tools = new GraphTools(context);
        marking = new VertexGestures(context);
        editing = new EditGestures(context);
        graph = new Choice<>(entry -> kit.say(entry.title()), this::show);
        ownTools = kit.row(
                12,
                Kit.spacer(),
                kit.link("boards.rename", () -> boards().shownOn(tab).ifPresent(boards()::askToRename)),
                kit.link(
                        "boards.remove", () -> boards().shownOn(tab).ifPresent(own -> boards().askToRemove(own, tab))));
        end = new Choice<>(
                vertex -> vertex.isPresent() ? nameOf(vertex.getAsInt()) : kit.say("paths.any-end"),
                vertex -> tab.editor().ask(question().withGoal(new Goal(Goal.Kind.PATH, vertex))));
        endField = kit.field("paths.end", end);
        start = new Choice<>(this::nameOf, vertex -> tab.editor().ask(question().withStart(vertex)));
        outerFace = new Choice<>(
                face -> face.stream().map(this::nameOf).collect(joining(" ")),
                face -> tab.editor()
                        .change(tab.editor().setup().with(appearance().withOuterFace(face))));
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
        direction = kit.column(4, kit.heading("cycles.direction"), kit.segments(both, once));
        box = kit.column(
                12,
                kit.column(
                        4,
                        kit.field("cycles.graph", graph),
                        ownTools,
                        kit.field("cycles.start-at", start),
                        endField,
                        faceField,
                        kit.link("cycles.open", () -> context.actions().run(Command.OPEN)),
                        putBack),
                direction,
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

    private OwnBoards boards() {
        return context.workspace().ownBoards();
    }

    private void show(Entry entry) {
        CyclesQuestion before = question();
        entry.own().ifPresent(own -> boards().open(own, tab));
        entry.builtIn()
                .ifPresent(name -> tab.editor()
                        .load(Origin.unnamed(), progress -> Setup.of(before.movedTo(Network.named(name), 0))));
    }

    private Entry shownEntry() {
        return question()
                .network()
                .name()
                .map(Entry::of)
                .or(() -> boards().shownOn(tab).map(Entry::of))
                .orElse(new Entry(Message.of("boards.of-lesson"), Optional.empty(), Optional.empty()));
    }

    private List<Entry> entries() {
        return Stream.concat(
                        boards().all().stream().map(Entry::of),
                        NamedGraphs.EXAMPLES.stream().map(Entry::of))
                .toList();
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public List<Node> essentials() {
        return List.of(tools.node(), chips.node());
    }

    @Override
    public Gestures gestures() {
        return tab.panes().editsBoard() && appearance().solid().isEmpty() ? editing : marking;
    }

    @Override
    public List<Action> actions() {
        return Stream.concat(tools.actions().stream(), Stream.of(challenge)).toList();
    }

    private boolean mayHaveRoutes() {
        // Without a count there is no drawing a solution at random, and so no telling that an opening can be finished.
        return question().backtracks()
                && tab.counts()
                        .unseen(question().withPrefix(Path.EMPTY).withoutMistake(), Urgency.CAPTION)
                        .value()
                        .filter(count -> count.signum() > 0)
                        .isPresent();
    }

    private void dealChallenge() {
        tab.setMode(Mode.TRY);
        tab.panes().restage(staging -> staging.withHidden(true));
        Setup setup = tab.editor().setup();
        Question asked = question().withUndirected(false);
        tab.editor()
                .load(
                        tab.editor().origin(),
                        progress -> setup.with(asked.withPrefix(
                                Attempt.challenge(asked, random, progress).orElse(Path.EMPTY))));
    }

    @Override
    public void refresh() {
        CyclesQuestion question = question();
        Network network = question.network();
        tools.refresh();
        chips.setHint(question.backtracks() ? "cycles.hint" : "visit.hint");
        chips.refresh();
        if (!question.graph().equals(listed)) {
            // The same numbers now stand for other names.
            listed = question.graph();
            Stream.of(start, end, outerFace).forEach(Choice::forget);
        }
        graph.show(entries(), shownEntry());
        Kit.show(ownTools, boards().shownOn(tab).isPresent());
        List<Integer> vertices = IntStream.range(
                        0, Math.min(MOST_LISTED, question.graph().size()))
                .boxed()
                .toList();
        start.show(vertices, question.start());
        end.show(
                Stream.concat(Stream.of(OptionalInt.empty()), vertices.stream().map(OptionalInt::of))
                        .toList(),
                question.goal().end());
        Kit.show(endField, question.goal().kind() == Goal.Kind.PATH);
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
        Kit.show(challengeButton, question.backtracks());
        Kit.show(
                putBack,
                !appearance().places().isEmpty()
                        && appearance().places().size() < question.graph().size());
        Kit.show(direction, question.goal().equals(Goal.CYCLE));
        if (direction.isVisible()) {
            showDirection(both, "cycles.both", false);
            showDirection(once, "cycles.once", true);
        }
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

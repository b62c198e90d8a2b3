package dfslab.ui.puzzles;

import static java.util.Objects.requireNonNull;

import dfslab.model.tab.Counts;
import dfslab.model.tab.Tab;
import dfslab.puzzle.Question;
import dfslab.puzzle.cut.Board;
import dfslab.puzzle.cut.CutDrawing;
import dfslab.puzzle.cut.CutQuestion;
import dfslab.puzzle.cut.Symmetry;
import dfslab.scene.PaneId;
import dfslab.search.Path;
import dfslab.search.Step;
import dfslab.text.Size;
import dfslab.text.Words;
import dfslab.ui.command.Action;
import dfslab.ui.kit.Choice;
import dfslab.ui.kit.Kit;
import dfslab.ui.pane.Context;
import dfslab.ui.pane.Gestures;
import dfslab.ui.pane.PuzzlePanel;
import dfslab.work.Urgency;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;

/** The cut's controls: the board, what counts as the same, and turning one piece onto the other. */
public final class CutPanel implements PuzzlePanel {
    private static final double TURN_SECONDS = 1.8;
    private static final double HOLD_SECONDS = 1;

    /** The squares first, then every board that is wider than tall. */
    private static final List<Size> SIZES = IntStream.rangeClosed(2, Board.MAX_SIDE)
            .boxed()
            .flatMap(rows -> IntStream.rangeClosed(rows, Board.MAX_SIDE).mapToObj(columns -> new Size(rows, columns)))
            .filter(size -> size.cells() % 2 == 0)
            .sorted(Comparator.comparing(size -> !size.isSquare()))
            .toList();

    private final Tab tab;

    private final Context context;
    private final MarkChips chips;
    private final Gestures gestures;
    private final Choice<Size> sizes;
    private final Button turnButton;
    private final Hyperlink why;
    private final Map<Symmetry, RadioButton> symmetries = new EnumMap<>(Symmetry.class);
    private final Map<Symmetry, Label> counts = new EnumMap<>(Symmetry.class);
    private final Action turn;
    private final VBox box;

    public CutPanel(Context context) {

        tab = context.tab();
        Kit kit = context.kit();

        this.context = context;
        gestures = new MarkGestures(context);
        chips = new MarkChips(context, "cut.edges", "cut.hint", List::of);
        sizes = new Choice<>(Size::label, size -> tab.editor().ask(question().on(new Board(size))));
        VBox choices = kit.column(8, kit.heading("cut.what-to-count"));
        ToggleGroup group = new ToggleGroup();
        for (Symmetry symmetry : Symmetry.values()) {
            RadioButton button = Kit.whole(Kit.named(
                    new RadioButton(kit.say("cut.up-to." + Words.of(symmetry))), "up-to-" + Words.of(symmetry)));
            button.setToggleGroup(group);
            button.selectedProperty().subscribe(() -> {
                if (button.isSelected() && symmetry != question().symmetry()) {
                    tab.editor().ask(question().upTo(symmetry));
                }
            });
            Label count = Kit.named(kit.label(""), "count-" + Words.of(symmetry));
            symmetries.put(symmetry, button);
            counts.put(symmetry, count);
            choices.getChildren().add(kit.row(4, button, Kit.spacer(), count));
        }
        turn = Action.of("command.turn", "X", this::turnNearest, () -> true);
        turnButton = context.button(turn);
        turnButton.setMaxWidth(Double.MAX_VALUE);
        why = kit.link("cut.why-divide", this::showImages);
        box = kit.column(12, kit.field("cut.board", sizes), choices);
    }

    private CutQuestion question() {
        return (CutQuestion) tab.question();
    }

    @Override
    public List<Node> essentials() {
        return List.of(chips.node(), turnButton, why);
    }

    @Override
    public Gestures gestures() {
        return gestures;
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public List<Action> actions() {
        return List.of(turn);
    }

    private void showImages() {
        if (!context.workspace().shows(PaneId.IMAGES)) {
            context.workspace().toggle(PaneId.IMAGES);
        }
        // The first cut is a straight line, which shows no turning.
        BigInteger size = tab.search().results().size();
        if (tab.activity().step().kind() != Step.Kind.FOUND && size.signum() > 0) {
            tab.tour().choose(size.divide(BigInteger.valueOf(3)).add(BigInteger.ONE), tab.tour()::turnImages);
        } else {
            turnNearest();
        }
    }

    /** Turns the cut on the board or, if none is finished there, the nearest one. */
    private void turnNearest() {
        if (tab.activity().step().kind() == Step.Kind.FOUND) {
            turn();
        } else if (!tab.tour().chooseNext(true, this::turn)) {
            tab.tour().chooseNext(false, this::turn);
        }
    }

    private void turn() {
        tab.activity().stop();
        if (context.workspace().shows(PaneId.IMAGES)) {
            tab.tour().turnImages();
            return;
        }
        tab.panes().open().stream().filter(PaneId::takesCentre).forEach(tab.panes()::toggle);
        CutDrawing drawing = (CutDrawing) tab.drawing();
        Path walk = tab.activity().step().path();
        tab.motion().play(fraction -> drawing.turning(walk, fraction), TURN_SECONDS, HOLD_SECONDS);
    }

    @Override
    public void refresh() {
        chips.refresh();
        why.setText(context.kit()
                .say(
                        question().symmetry() == Symmetry.REFLECTION
                                ? "cut.why-pair"
                                : question().board().size().isSquare() ? "cut.why-divide" : "cut.why-halve"));
        sizes.show(SIZES, question().board().size());
        requireNonNull(symmetries.get(question().symmetry())).setSelected(true);
        counts.forEach((symmetry, label) -> {
            Question asked = question().upTo(symmetry);
            boolean offered = symmetry.allowsMarks() || question().marks().isEmpty();
            requireNonNull(symmetries.get(symmetry)).setDisable(!offered);
            label.setText(
                    asked.tactics().isFaulty() || !offered
                            ? "–"
                            : Counts.text(tab.counts().of(asked, Urgency.DETAIL), Integer.SIZE));
        });
    }
}

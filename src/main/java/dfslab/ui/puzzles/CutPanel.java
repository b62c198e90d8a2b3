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
import dfslab.ui.pane.PuzzlePanel;
import dfslab.work.Urgency;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;

/** The cut's controls: the board, what counts as the same, and turning one piece onto the other. */
public final class CutPanel implements PuzzlePanel {
    private static final double TURN_SECONDS = 1.8;
    private static final double HOLD_SECONDS = 1;

    private final Tab tab;
    private final Choice<Integer> rows;
    private final Choice<Integer> columns;
    private final Choice<Size> squares;
    private final Map<Symmetry, RadioButton> symmetries = new EnumMap<>(Symmetry.class);
    private final Map<Symmetry, Label> counts = new EnumMap<>(Symmetry.class);
    private final Action turn;
    private final VBox box;

    public CutPanel(Context context) {

        tab = context.tab();
        Kit kit = context.kit();
        squares = new Choice<>(Size::label, this::resize);
        rows = new Choice<>(String::valueOf, count -> resize(new Size(count, size().columns())));
        columns = new Choice<>(String::valueOf, count -> resize(new Size(size().rows(), count)));
        VBox choices = kit.column(8, kit.heading("cut.what-to-count"));
        ToggleGroup group = new ToggleGroup();
        for (Symmetry symmetry : Symmetry.values()) {
            RadioButton button = Kit.whole(Kit.named(
                    new RadioButton(kit.say("cut.up-to." + Words.of(symmetry))), "up-to-" + Words.of(symmetry)));
            button.setToggleGroup(group);
            button.selectedProperty().subscribe(() -> {
                if (button.isSelected()) {
                    tab.editor().ask(question().upTo(symmetry));
                }
            });
            Label count = Kit.named(kit.label(""), "count-" + Words.of(symmetry));
            symmetries.put(symmetry, button);
            counts.put(symmetry, count);
            choices.getChildren().add(kit.row(4, button, Kit.spacer(), count));
        }
        turn = Action.of("command.turn", "X", this::turnNearest, () -> true);
        Button turnButton = context.button(turn);
        turnButton.setMaxWidth(Double.MAX_VALUE);
        box = kit.column(
                16,
                kit.column(
                        4,
                        kit.field("cut.board", squares),
                        kit.field("cut.rows", rows),
                        kit.field("cut.columns", columns)),
                choices,
                turnButton);
    }

    private CutQuestion question() {
        return (CutQuestion) tab.question();
    }

    private Size size() {
        return question().board().size();
    }

    private void resize(Size size) {
        tab.editor().ask(question().on(new Board(size)));
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public List<Action> actions() {
        return List.of(turn);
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
        tab.panes().open().stream().filter(PaneId::takesCentre).forEach(tab.panes()::toggle);
        CutDrawing drawing = (CutDrawing) tab.drawing();
        Path walk = tab.activity().step().path();
        tab.motion().play(fraction -> drawing.turning(walk, fraction), TURN_SECONDS, HOLD_SECONDS);
    }

    @Override
    public void refresh() {
        squares.show(sidesBeside(1).stream().map(side -> new Size(side, side)).toList(), size());
        rows.show(sidesBeside(size().columns()), size().rows());
        columns.show(sidesBeside(size().rows()), size().columns());
        requireNonNull(symmetries.get(question().symmetry())).setSelected(true);
        counts.forEach((symmetry, label) -> {
            Question asked = question().upTo(symmetry);
            label.setText(
                    asked.tactics().isFaulty()
                            ? "–"
                            : Counts.text(tab.counts().of(asked, Urgency.DETAIL), Integer.SIZE));
        });
    }

    /** The sides that give an even number of cells with the other one. */
    private static List<Integer> sidesBeside(int other) {
        return IntStream.rangeClosed(2, Board.MAX_SIDE)
                .filter(side -> side * other % 2 == 0)
                .boxed()
                .toList();
    }
}

package dfslab.ui.puzzles;

import static java.util.Objects.requireNonNull;

import dfslab.player.Player;
import dfslab.puzzle.Question;
import dfslab.puzzle.cut.Board;
import dfslab.puzzle.cut.CutDrawing;
import dfslab.puzzle.cut.CutQuestion;
import dfslab.puzzle.cut.Symmetry;
import dfslab.scene.Mode;
import dfslab.scene.PaneId;
import dfslab.search.Path;
import dfslab.search.Step;
import dfslab.text.Numbers;
import dfslab.text.Size;
import dfslab.text.Words;
import dfslab.ui.Command;
import dfslab.ui.Context;
import dfslab.ui.kit.Choice;
import dfslab.ui.kit.Kit;
import dfslab.ui.model.TabModel;
import dfslab.ui.pane.PuzzlePanel;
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

    private final TabModel tab;
    private final Choice<Integer> rows;
    private final Choice<Integer> columns;
    private final Choice<Size> squares;
    private final Map<Symmetry, RadioButton> symmetries = new EnumMap<>(Symmetry.class);
    private final Map<Symmetry, Label> counts = new EnumMap<>(Symmetry.class);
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
                    tab.ask(question().upTo(symmetry));
                }
            });
            Label count = Kit.named(kit.label(""), "count-" + Words.of(symmetry));
            symmetries.put(symmetry, button);
            counts.put(symmetry, count);
            choices.getChildren().add(kit.row(4, button, Kit.spacer(), count));
        }
        Button turn = context.button(Command.TURN);
        turn.setMaxWidth(Double.MAX_VALUE);
        box = kit.column(
                16,
                kit.column(
                        4,
                        kit.field("cut.board", squares),
                        kit.field("cut.rows", rows),
                        kit.field("cut.columns", columns)),
                choices,
                turn);
    }

    private CutQuestion question() {
        return (CutQuestion) tab.question();
    }

    private Size size() {
        return question().board().size();
    }

    private void resize(Size size) {
        tab.ask(question().on(new Board(size)));
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public Map<Command, Runnable> commands() {
        return Map.of(Command.TURN, this::turn);
    }

    /** Turns the cut on the board or, if none is finished there, the nearest one. */
    private void turn() {
        if (tab.step().kind() != Step.Kind.FOUND && !tab.tour().chooseNext(true)) {
            tab.tour().chooseNext(false);
        }
        if (tab.step().kind() == Step.Kind.FOUND) {
            if (tab.mode() != Mode.TRY) {
                tab.move(Player::pause);
            }
            tab.panes().stream().filter(PaneId::takesCentre).forEach(tab::toggle);
            CutDrawing drawing = question().drawing();
            Path walk = tab.step().path();
            tab.motion().play(fraction -> drawing.turning(walk, fraction), TURN_SECONDS, HOLD_SECONDS);
        }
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
                            : tab.count(asked)
                                    .filter(count -> count.bitLength() <= 32)
                                    .map(Numbers::grouped)
                                    .orElseGet(() -> tab.briefCount(asked)));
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

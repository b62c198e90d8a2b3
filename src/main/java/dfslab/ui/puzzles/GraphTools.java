package dfslab.ui.puzzles;

import dfslab.model.tab.Origin;
import dfslab.model.tab.Tab;
import dfslab.puzzle.Appearance;
import dfslab.puzzle.Pose;
import dfslab.puzzle.Question;
import dfslab.puzzle.cycles.CyclesQuestion;
import dfslab.puzzle.cycles.Goal;
import dfslab.puzzle.cycles.GraphEdit;
import dfslab.puzzle.cycles.LayoutCache;
import dfslab.scene.Mode;
import dfslab.text.AtomicFile;
import dfslab.text.Message;
import dfslab.text.Words;
import dfslab.ui.command.Action;
import dfslab.ui.kit.Choice;
import dfslab.ui.kit.Kit;
import dfslab.ui.kit.View;
import dfslab.ui.pane.Context;
import dfslab.ui.pane.PruningView;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** What stands under a graph's count: its goal, drawing it, and folding it. While it is drawn, the tools for that. */
final class GraphTools implements View {
    private final Context context;
    private final Tab tab;
    private final Choice<Goal.Kind> goal;
    private final Action draw;
    private final Action fold;
    private final ToggleButton drawButton;
    private final ToggleButton foldButton;
    private final Hyperlink label;
    private final Label comparison;
    private final VBox editing;
    private final VBox box;

    GraphTools(Context context) {
        this.context = context;
        tab = context.tab();
        Kit kit = context.kit();
        goal = new Choice<>(
                kind -> kit.say("goal." + Words.of(kind)),
                kind -> tab.editor().ask(question().withGoal(Goal.of(kind))));
        draw = Action.of("command.draw-graph", "A", this::toggleDrawing, () -> true);
        fold = Action.of("command.fold", "S", this::toggleFold, this::canFold);
        drawButton = button(draw, "graph.draw", Feather.EDIT_2);
        foldButton = button(fold, "graph.fold", Feather.BOX);
        label = kit.link("edit.letters", () -> tab.editor().change(edit().labelling(!edit().hasLetters())));
        comparison = Kit.named(kit.paragraph("", "small"), "comparison");
        editing = kit.column(
                8,
                kit.paragraph(kit.say("edit.hint"), "muted", "small"),
                kit.row(
                        12,
                        kit.link("edit.clear", this::clear),
                        kit.link("edit.tidy", () -> tab.editor().change(edit().tidied())),
                        label,
                        kit.link("edit.save", this::save)));
        box = kit.column(8, kit.field("cycles.goal", goal), kit.row(8, drawButton, foldButton), editing, comparison);
    }

    private ToggleButton button(Action action, String key, Ikon icon) {
        Kit kit = context.kit();
        ToggleButton button = kit.toggle(key, kit.say(key), () -> {
            action.run();
            context.focusBoard(node());
        });
        button.setGraphic(kit.icon(icon, 14));
        button.setPrefWidth(0);
        button.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(button, Priority.ALWAYS);
        Kit.tip(button, () -> kit.say(action.title()) + "  (" + action.keys().getDisplayText() + ")");
        return button;
    }

    List<Action> actions() {
        return List.of(draw, Action.of("command.save-graph", "Shortcut+G", this::save, () -> true), fold);
    }

    private CyclesQuestion question() {
        return (CyclesQuestion) tab.question();
    }

    private Appearance appearance() {
        return tab.editor().setup().appearance();
    }

    private GraphEdit edit() {
        return new GraphEdit(tab.editor().setup());
    }

    private void setSolid(Optional<Pose> pose) {
        tab.editor().change(tab.editor().setup().with(appearance().withSolid(pose)));
    }

    private void toggleDrawing() {
        boolean begins = !tab.panes().editsBoard();
        if (begins) {
            tab.setMode(Mode.EXPLORE);
            tab.activity().restart();
            setSolid(Optional.empty());
        }
        tab.panes().setEditsBoard(begins);
    }

    private boolean canFold() {
        return LayoutCache.solidOf(question().network(), appearance()).isPresent();
    }

    private void toggleFold() {
        tab.panes().setEditsBoard(false);
        setSolid(
                appearance().solid().isPresent()
                        ? Optional.empty()
                        : LayoutCache.usualPose(question().network(), appearance()));
    }

    private void clear() {
        tab.editor().change(edit().cleared(), Origin.unnamed());
        context.focusBoard(node());
    }

    private void save() {
        GraphEdit edit = edit();
        context.workspace()
                .dialogs()
                .fileToSave(
                        Message.of("command.save-graph"),
                        "graph",
                        "dot",
                        file -> context.workspace()
                                .tasks()
                                .save(
                                        file,
                                        progress -> AtomicFile.write(
                                                file,
                                                out -> out.write(edit.asDot().getBytes(StandardCharsets.UTF_8)))));
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void refresh() {
        Kit kit = context.kit();
        boolean edits = tab.panes().editsBoard();
        goal.show(Goal.OFFERED, question().goal().kind());
        drawButton.setSelected(edits);
        drawButton.setText(kit.say(edits ? "graph.draw-done" : "graph.draw"));
        foldButton.setSelected(appearance().solid().isPresent());
        foldButton.setDisable(!canFold());
        Kit.show(editing, edits);
        label.setText(kit.say(edits && edit().hasLetters() ? "edit.numbers" : "edit.letters"));
        boolean compares = !question().backtracks() && !edits;
        Kit.show(comparison, compares);
        if (compares) {
            comparison.setText(kit.say(
                    "visit.comparison",
                    callsOf(question()),
                    callsOf(question().withGoal(Goal.PATH).withPruning(Set.of()))));
        }
    }

    private String callsOf(Question question) {
        return PruningView.calls(tab.counts().stepsOf(question));
    }
}

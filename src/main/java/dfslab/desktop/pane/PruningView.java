package dfslab.desktop.pane;

import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.View;
import dfslab.engine.marks.HasMarks;
import dfslab.engine.question.Question;
import dfslab.engine.question.Tactics;
import dfslab.engine.search.Coverage;
import dfslab.engine.search.Refusal;
import dfslab.engine.solve.Solver;
import dfslab.teach.mode.Counts;
import dfslab.teach.mode.Tab;
import dfslab.teach.player.LiveCensus;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.ToggleSwitch;

/** The pruning rules, and the calls that they save. */
public final class PruningView implements View {
    private final Context context;
    private final Tab tab;
    private final Map<Refusal, ToggleSwitch> rules = new LinkedHashMap<>();
    private final Label callsWithout;
    private final Label callsWith;
    private final Label withLabel;
    private final VBox switches;
    private final VBox box;

    public PruningView(Context context) {
        this.context = context;
        tab = context.tab();
        Kit kit = context.kit();
        switches = kit.column(6);
        box = Kit.styled(kit.column(6, kit.heading("side.pruning"), switches), "pruning");
        callsWithout = Kit.named(kit.label("", "strong"), "calls-without");
        callsWith = Kit.named(kit.label("", "strong"), "calls-with");
        withLabel = kit.label("", "muted", "small");
        box.getChildren()
                .add(kit.row(
                        8,
                        figure(callsWithout, kit.label(kit.say("side.calls-without"), "muted", "small")),
                        figure(callsWith, withLabel)));
    }

    /** A graph's rules depend on its goal. */
    private void makeSwitches(Question question) {
        rules.clear();
        for (Refusal rule : question.pruningRules()) {
            ToggleSwitch toggle =
                    Kit.named(new ToggleSwitch(context.kit().say(question.titleOf(rule))), "prune-" + rule.word());
            toggle.setMaxWidth(Double.MAX_VALUE);
            toggle.setAccessibleText(toggle.getText());
            toggle.selectedProperty().subscribe(() -> prune(rule, toggle.isSelected()));
            rules.put(rule, toggle);
        }
        switches.getChildren().setAll(rules.values());
    }

    private VBox figure(Label value, Label name) {
        VBox figure = context.kit().column(0, value, name);
        figure.setPrefWidth(0);
        HBox.setHgrow(figure, Priority.ALWAYS);
        return figure;
    }

    private void prune(Refusal rule, boolean on) {
        Set<Refusal> pruning = new HashSet<>(tab.question().tactics().pruning());
        if (on ? pruning.add(rule) : pruning.remove(rule)) {
            tab.editor().ask(tab.question().withPruning(pruning));
        }
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void refresh() {
        Question question = tab.question();
        Tactics tactics = question.tactics();
        if (!question.pruningRules().equals(List.copyOf(rules.keySet()))) {
            makeSwitches(question);
        }
        Kit.show(box, !rules.isEmpty() && question.backtracks());
        rules.forEach((rule, toggle) -> {
            toggle.setSelected(tactics.prunes(rule));
            // On a projector, a rule about marks is no use without any.
            Kit.show(
                    toggle,
                    !context.kit().look().presenting()
                            || !rule.losesSeenEdge()
                            || tactics.prunes(rule)
                            || (question instanceof HasMarks marked
                                    && !marked.marks().seen().isEmpty()));
        });
        Optional<Coverage> made = Optional.of(tab.search().census())
                .filter(census -> !census.isGrowing())
                .map(LiveCensus::coverage);
        boolean pruned = !tactics.pruning().isEmpty();
        // With no rule switched on, the comparison shows what all of them would save.
        boolean previews = !pruned && question.isSmall() && !tactics.isFaulty();
        callsWith.setText(
                pruned
                        ? Counts.calls(made)
                        : previews ? Counts.calls(tab.counts().stepsOf(Solver.fullyPruned(question))) : "–");
        withLabel.setText(context.kit().say(previews ? "side.calls-all" : "side.calls-with"));
        callsWithout.setText(Counts.calls(pruned ? tab.counts().stepsOf(question.withPruning(Set.of())) : made));
    }
}

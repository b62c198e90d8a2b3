package dfslab.desktop.pane;

import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.View;
import dfslab.engine.question.Question;
import dfslab.engine.question.Tactics;
import dfslab.engine.search.Refusal;
import dfslab.teach.mode.Pruning;
import dfslab.teach.mode.Tab;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
            toggle.selectedProperty().subscribe(() -> Pruning.setRule(tab, rule, toggle.isSelected()));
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
        Kit.show(box, !rules.isEmpty());
        rules.forEach((rule, toggle) -> {
            toggle.setSelected(tactics.prunes(rule));
            Kit.show(toggle, !context.kit().look().presenting() || Pruning.matters(rule, question));
        });
        Pruning figures = Pruning.of(tab);
        callsWithout.setText(figures.callsWithout());
        callsWith.setText(figures.callsWith());
        withLabel.setText(context.kit().say(figures.withKey()));
    }
}

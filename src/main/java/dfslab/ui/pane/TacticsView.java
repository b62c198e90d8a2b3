package dfslab.ui.pane;

import dfslab.picture.Picture;
import dfslab.puzzle.Divergence;
import dfslab.puzzle.Question;
import dfslab.puzzle.Tactics;
import dfslab.search.Path;
import dfslab.text.Numbers;
import dfslab.ui.Command;
import dfslab.ui.Context;
import dfslab.ui.kit.Choice;
import dfslab.ui.kit.Kit;
import dfslab.ui.kit.PictureView;
import dfslab.ui.kit.View;
import dfslab.ui.model.Requests;
import dfslab.ui.model.TabModel;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.ToggleSwitch;

/** What steers any search: the given beginning, the pruning rules with the calls they save, and the mistake. */
public final class TacticsView implements View {
    private final Context context;
    private final TabModel tab;
    private final Button prefix;
    private final Map<String, ToggleSwitch> rules = new LinkedHashMap<>();
    private final Label callsWithout;
    private final Label callsWith;
    private final Label withLabel;
    private final Choice<String> mistake;
    private final Label totals;
    private final Button findBug;
    private final PictureView witness;
    private final Label witnessText;
    private final VBox evidence;
    private final VBox box;

    public TacticsView(Context context) {
        this.context = context;
        tab = context.tab();
        Kit kit = context.kit();
        prefix = Kit.named(Kit.styled(new Button(), "chip", "given"), "prefix");
        prefix.setOnAction(event -> tab.ask(tab.question().withPrefix(Path.EMPTY)));
        VBox pruning = kit.column(6, kit.heading("side.pruning"));
        for (String rule : tab.question().pruningRules()) {
            ToggleSwitch toggle = Kit.named(new ToggleSwitch(kit.say("prune." + rule)), "prune-" + rule);
            toggle.setMaxWidth(Double.MAX_VALUE);
            toggle.setAccessibleText(toggle.getText());
            toggle.selectedProperty().subscribe(() -> prune(rule, toggle.isSelected()));
            rules.put(rule, toggle);
            pruning.getChildren().add(toggle);
        }
        callsWithout = Kit.named(kit.label("", "strong"), "calls-without");
        callsWith = Kit.named(kit.label("", "strong"), "calls-with");
        withLabel = kit.label("", "muted", "small");
        pruning.getChildren()
                .add(kit.row(
                        8,
                        figure(callsWithout, kit.label(kit.say("side.calls-without"), "muted", "small")),
                        figure(callsWith, withLabel)));
        mistake = Kit.named(
                new Choice<>(
                        name -> kit.say(name.isEmpty() ? "side.no-mistake" : "mistake." + name),
                        name -> tab.ask(tab.question().withMistake(name))),
                "mistake");
        mistake.setAccessibleText(kit.say("side.mistake"));
        mistake.setMaxWidth(Double.MAX_VALUE);
        totals = Kit.named(kit.paragraph(""), "totals");
        findBug = context.button(Command.FIND_BUG);
        findBug.setMaxWidth(Double.MAX_VALUE);
        witness = new PictureView(kit.look());
        witness.setMinSize(kit.px(60), kit.px(60));
        witnessText = Kit.named(kit.paragraph("", "small"), "witness");
        evidence = kit.column(6, totals, findBug, kit.row(8, witness, witnessText));
        Kit.show(pruning, !rules.isEmpty());
        box = kit.column(16, prefix, pruning, kit.column(6, kit.heading("side.mistake"), mistake, evidence));
    }

    private VBox figure(Label value, Label name) {
        VBox figure = context.kit().column(0, value, name);
        figure.setPrefWidth(0);
        HBox.setHgrow(figure, Priority.ALWAYS);
        return figure;
    }

    private void prune(String rule, boolean on) {
        Set<String> pruning = new HashSet<>(tab.question().tactics().pruning());
        if (on ? pruning.add(rule) : pruning.remove(rule)) {
            tab.ask(tab.question().with(tab.question().tactics().withPruning(pruning)));
        }
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void refresh() {
        Kit kit = context.kit();
        Question question = tab.question();
        Tactics tactics = question.tactics();
        Kit.show(prefix, !tactics.prefix().isEmpty());
        prefix.setText(kit.say("side.prefix", question.notation().path(tactics.prefix())) + "  ×");
        rules.forEach((rule, toggle) -> toggle.setSelected(tactics.pruning().contains(rule)));
        Optional<Requests.Calls> made = Optional.of(tab.player().census())
                .filter(census -> tab.player().isCensusOver())
                .map(Requests.Calls::of);
        boolean pruned = !tactics.pruning().isEmpty();
        // With no rule switched on, the comparison shows what all of them would save.
        boolean previews = !pruned && question.countsInstantly() && !tactics.isFaulty();
        callsWith.setText(
                pruned
                        ? calls(made)
                        : previews
                                ? calls(tab.counts()
                                        .get(new Requests.CountCalls(
                                                question.fullyPruned().essence())))
                                : "–");
        withLabel.setText(kit.say(previews ? "side.calls-all" : "side.calls-with"));
        callsWithout.setText(calls(
                pruned
                        ? tab.counts()
                                .get(new Requests.CountCalls(question.with(tactics.withPruning(Set.of()))
                                        .essence()))
                        : made));
        List<String> mistakes = question.mistakes();
        mistake.show(Stream.concat(Stream.of(""), mistakes.stream()).toList(), tactics.mistake());
        mistake.setDisable(mistakes.isEmpty());
        Kit.show(evidence, tactics.isFaulty());
        if (tactics.isFaulty()) {
            showEvidence(question);
        }
    }

    private static String calls(Optional<Requests.Calls> calls) {
        return calls.map(known -> (known.whole() ? "" : "> ")
                        + (known.count() < 10_000_000_000L
                                ? Numbers.grouped(known.count())
                                : Numbers.brief(known.count())))
                .orElse("…");
    }

    private void showEvidence(Question faulty) {
        Kit kit = context.kit();
        Optional<Optional<Divergence>> parting = tab.parting();
        Optional<Divergence.Witness> example = parting.flatMap(known -> known).flatMap(Divergence::witness);
        Function<Question, Object> total =
                question -> tab.count(question).<Object>map(count -> count).orElse("…");
        totals.setText(
                parting.filter(Optional::isEmpty).isPresent()
                        ? kit.say("bug.harmless")
                        : kit.say("bug.totals", total.apply(faulty), total.apply(faulty.withMistake(""))));
        findBug.setDisable(!context.actions().isEnabled(Command.FIND_BUG));
        witness.show(example.map(found -> tab.drawing().thumbnail(found.path())).orElse(Picture.BLANK));
        witnessText.setText(example.map(found -> kit.say(
                        found.accepted() ? "bug.accepted" : "bug.missed",
                        faulty.notation().path(found.path())))
                .orElse(""));
    }
}

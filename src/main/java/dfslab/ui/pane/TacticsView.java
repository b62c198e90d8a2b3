package dfslab.ui.pane;

import dfslab.model.tab.BugSearch;
import dfslab.model.tab.Counts;
import dfslab.model.tab.Tab;
import dfslab.picture.Picture;
import dfslab.player.LiveCensus;
import dfslab.puzzle.Divergence;
import dfslab.puzzle.Mistake;
import dfslab.puzzle.Question;
import dfslab.puzzle.Solver;
import dfslab.puzzle.Tactics;
import dfslab.search.Coverage;
import dfslab.search.Refusal;
import dfslab.text.Message;
import dfslab.text.Numbers;
import dfslab.ui.command.Command;
import dfslab.ui.kit.Choice;
import dfslab.ui.kit.Kit;
import dfslab.ui.kit.PictureView;
import dfslab.ui.kit.View;
import dfslab.work.Urgency;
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

/** What steers any search: the pruning rules with the calls they save, and the mistake. */
public final class TacticsView implements View {
    private final Context context;
    private final Tab tab;

    private final Map<Refusal, ToggleSwitch> rules = new LinkedHashMap<>();
    private final Label callsWithout;
    private final Label callsWith;
    private final Label withLabel;
    private final Choice<Optional<Mistake>> mistake;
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

        VBox pruning = kit.column(6, kit.heading("side.pruning"));
        for (Refusal rule : tab.question().type().pruningRules()) {
            ToggleSwitch toggle = Kit.named(new ToggleSwitch(kit.say("prune." + rule.word())), "prune-" + rule.word());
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
                        chosen -> kit.say(chosen.map(Mistake::title).orElse(Message.of("side.no-mistake"))),
                        chosen -> tab.editor()
                                .ask(chosen.map(tab.question()::withMistake)
                                        .orElseGet(tab.question()::withoutMistake))),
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
        box = kit.column(12, pruning, kit.column(6, kit.heading("side.mistake"), mistake, evidence));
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
        Kit kit = context.kit();
        Question question = tab.question();
        Tactics tactics = question.tactics();

        rules.forEach((rule, toggle) -> toggle.setSelected(tactics.prunes(rule)));
        Optional<Coverage> made = Optional.of(tab.search().census())
                .filter(census -> !census.isGrowing())
                .map(LiveCensus::coverage);
        boolean pruned = !tactics.pruning().isEmpty();
        // With no rule switched on, the comparison shows what all of them would save.
        boolean previews = !pruned && question.isSmall() && !tactics.isFaulty();
        callsWith.setText(
                pruned ? calls(made) : previews ? calls(tab.counts().stepsOf(Solver.fullyPruned(question))) : "–");
        withLabel.setText(kit.say(previews ? "side.calls-all" : "side.calls-with"));
        callsWithout.setText(calls(pruned ? tab.counts().stepsOf(question.withPruning(Set.of())) : made));
        List<Mistake> mistakes = question.type().mistakes(question);
        mistake.show(
                Stream.concat(
                                Stream.of(Optional.<Mistake>empty()),
                                mistakes.stream().map(Optional::of))
                        .toList(),
                tactics.mistake());
        mistake.setDisable(mistakes.isEmpty());
        Kit.show(evidence, tactics.isFaulty());
        if (tactics.isFaulty()) {
            showEvidence(question);
        }
    }

    /** The calls of a search, as far as they are known. */
    public static String calls(Optional<Coverage> search) {
        return search.map(coverage -> {
                    long calls = coverage.reached().calls();
                    return (coverage.isWhole() ? "" : "> ")
                            + (calls < 10_000_000_000L ? Numbers.grouped(calls) : Numbers.brief(calls));
                })
                .orElse("…");
    }

    private void showEvidence(Question faulty) {
        Kit kit = context.kit();
        BugSearch bug = tab.counts().bugIn(faulty);
        Optional<Divergence.Witness> example =
                bug instanceof BugSearch.Found found ? found.at().witness() : Optional.empty();
        Function<Question, String> total =
                question -> Counts.text(tab.counts().of(question, Urgency.DETAIL), Integer.MAX_VALUE);
        totals.setText(
                bug instanceof BugSearch.Harmless
                        ? kit.say("bug.harmless")
                        : kit.say("bug.totals", total.apply(faulty), total.apply(faulty.withoutMistake())));
        findBug.setDisable(!context.actions().isEnabled(Command.FIND_BUG));
        witness.show(example.map(found -> tab.drawing().thumbnail(found.path())).orElse(Picture.BLANK));
        witnessText.setText(example.map(found -> kit.say(
                        found.accepted() ? "bug.accepted" : "bug.missed",
                        faulty.notation().path(found.path())))
                .orElse(""));
    }
}

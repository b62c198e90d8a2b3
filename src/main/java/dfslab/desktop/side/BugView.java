package dfslab.desktop.side;

import dfslab.desktop.kit.Choice;
import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.PictureView;
import dfslab.desktop.kit.View;
import dfslab.desktop.pane.Context;
import dfslab.engine.picture.Picture;
import dfslab.engine.question.HasListing;
import dfslab.engine.question.Mistake;
import dfslab.engine.question.Question;
import dfslab.engine.question.Tactics;
import dfslab.engine.text.Message;
import dfslab.teach.mode.BugHunt;
import dfslab.teach.mode.Tab;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Gives the search a mistake, named or as a mystery, and shows the evidence. */
final class BugView implements View {
    /** A line of the menu. A mystery is without a mistake, since it must not name one. */
    private record Pick(Optional<Mistake> mistake, boolean mystery) {}

    private static final Pick NONE = new Pick(Optional.empty(), false);
    private static final Pick MYSTERY = new Pick(Optional.empty(), true);

    private final Context context;
    private final Tab tab;
    private final Choice<Pick> picks;
    private final Label totals;

    private final PictureView witness;
    private final Label witnessText;
    private final HBox example;
    private final VBox evidence;
    private final VBox box;

    BugView(Context context) {
        this.context = context;
        tab = context.tab();
        Kit kit = context.kit();
        picks = Kit.named(
                new Choice<>(
                        pick -> kit.say(pick.mistake()
                                .map(tab.question()::titleOf)
                                .orElse(Message.of(pick.mystery() ? "mystery.title" : "side.no-mistake"))),
                        this::pick),
                "mistake");
        picks.setAccessibleText(kit.say("side.mistake"));
        picks.setMaxWidth(Double.MAX_VALUE);
        totals = Kit.named(kit.paragraph(""), "totals");

        witness = new PictureView(kit.look());
        witness.setMinSize(kit.px(60), kit.px(60));
        witnessText = Kit.named(kit.paragraph("", "small"), "witness");
        example = kit.row(8, witness, witnessText);
        evidence = kit.column(6, totals, example);
        box = kit.column(6, kit.paragraph(kit.say("strip.bug-intro"), "muted"), picks, evidence);
    }

    private void pick(Pick pick) {
        if (pick.mystery()) {
            tab.bugHunt().beginMystery();
        } else {
            tab.editor().ask(pick.mistake().map(tab.question()::withMistake).orElseGet(tab.question()::withoutMistake));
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
        List<Mistake> mistakes = question.mistakes();
        picks.show(
                // A mystery comes last, since choosing it closes the drawer, and the arrow keys choose as they go.
                Stream.of(
                                Stream.of(NONE),
                                mistakes.stream().map(mistake -> new Pick(Optional.of(mistake), false)),
                                Stream.of(MYSTERY).filter(any -> question instanceof HasListing))
                        .flatMap(picked -> picked)
                        .toList(),
                tactics.mystery() ? MYSTERY : new Pick(tactics.mistake(), false));

        Kit.show(evidence, tactics.isFaulty());
        if (tactics.isFaulty()) {
            showEvidence();
        }
    }

    private void showEvidence() {
        Kit kit = context.kit();
        BugHunt hunt = tab.bugHunt();
        Optional<Message> both = hunt.totals();
        Kit.show(totals, both.isPresent());
        totals.setText(both.map(kit::say).orElse(""));
        Kit.show(example, !hunt.isMystery());
        witness.show(
                hunt.witness().map(one -> tab.board().thumbnail(one.path())).orElse(Picture.BLANK));
        witnessText.setText(hunt.witness().map(hunt::describe).map(kit::say).orElse(""));
    }
}

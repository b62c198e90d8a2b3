package dfslab.desktop.side;

import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.MenuChoice;
import dfslab.desktop.kit.PictureView;
import dfslab.desktop.kit.View;
import dfslab.desktop.pane.Context;
import dfslab.engine.picture.Picture;
import dfslab.engine.text.Message;
import dfslab.teach.mode.BugHunt;
import dfslab.teach.mode.Tab;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Gives the search a mistake, named or as a mystery, and shows the evidence. */
final class BugView implements View {

    private final Context context;
    private final Tab tab;
    private final MenuChoice picks;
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
        picks = new MenuChoice(kit);
        picks.node().setMaxWidth(Double.MAX_VALUE);
        totals = Kit.named(kit.paragraph(""), "totals");

        witness = new PictureView(kit.look());
        witness.setMinSize(kit.px(60), kit.px(60));
        witnessText = Kit.named(kit.paragraph("", "small"), "witness");
        example = kit.row(8, witness, witnessText);
        evidence = kit.column(6, totals, example);
        box = kit.column(6, kit.paragraph(kit.say("strip.bug-intro"), "muted"), picks.node(), evidence);
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void refresh() {
        tab.bugHunt().menu().ifPresent(picks::show);
        Kit.show(evidence, tab.bugHunt().isFaulty());
        if (tab.bugHunt().isFaulty()) {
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

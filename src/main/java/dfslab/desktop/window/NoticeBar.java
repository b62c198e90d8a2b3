package dfslab.desktop.window;

import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.View;
import dfslab.teach.mode.Notices;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/** Notes and problems, laid over a corner of the tab. A note goes away by itself; a problem stays until dismissed. */
final class NoticeBar implements View {
    private static final double NOTE_SECONDS = 4;
    private static final double OFFER_SECONDS = 15;
    private static final double SECONDS_PER_LETTER = 0.03;

    private final Kit kit;
    private final Notices notices;
    private final Label text;
    private final Hyperlink offer;
    private final HBox bar;
    private final PauseTransition timeout = new PauseTransition();
    private Optional<Notices.Notice> shown = Optional.empty();

    NoticeBar(Kit kit, Notices notices) {
        this.kit = kit;
        this.notices = notices;
        text = Kit.named(kit.paragraph(""), "notice");
        offer = kit.link(
                "notice.offer",
                () -> shown.flatMap(Notices.Notice::offer)
                        .ifPresent(offered -> offered.accept().run()));
        bar = Kit.styled(
                kit.row(
                        8,
                        kit.column(4, text, offer),
                        kit.iconButton(Feather.X, "notice.dismiss", () -> notices.dismiss())),
                "notice");
        bar.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        text.setMaxWidth(kit.px(330));
        bar.setVisible(false);
        StackPane.setAlignment(bar, Pos.BOTTOM_RIGHT);
        StackPane.setMargin(bar, new Insets(0, kit.px(12), kit.px(116), 0));
        // A running timer would keep the whole of a window that has been built anew.
        bar.sceneProperty().subscribe(() -> {
            if (bar.getScene() == null) {
                timeout.stop();
            }
        });
        timeout.setOnFinished(event -> {
            if (notices.current().equals(shown)) {
                notices.dismiss();
            }
        });
    }

    @Override
    public Node node() {
        return bar;
    }

    @Override
    public void refresh() {
        if (notices.current().equals(shown)) {
            return;
        }
        shown = notices.current();
        timeout.stop();
        bar.setVisible(shown.isPresent());
        text.setText(shown.map(notice -> kit.say(notice.message())).orElse(""));
        Optional<Notices.Offer> offered = shown.flatMap(Notices.Notice::offer);
        Kit.show(offer, offered.isPresent());
        offered.ifPresent(it -> offer.setText(kit.say(it.title())));
        bar.pseudoClassStateChanged(
                PseudoClass.getPseudoClass("problem"),
                shown.filter(Notices.Notice::problem).isPresent());
        if (shown.filter(notice -> !notice.problem()).isPresent()) {
            timeout.setDuration(javafx.util.Duration.seconds((offered.isPresent() ? OFFER_SECONDS : NOTE_SECONDS)
                    + SECONDS_PER_LETTER * text.getText().length()));
            timeout.playFromStart();
        }
    }
}

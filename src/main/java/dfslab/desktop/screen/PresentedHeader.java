package dfslab.desktop.screen;

import dfslab.desktop.command.Command;
import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.RichLabel;
import dfslab.desktop.kit.View;
import dfslab.desktop.model.LessonDesk;
import dfslab.desktop.model.code.Reviewing;
import dfslab.desktop.pane.Context;
import dfslab.desktop.transport.PlayControls;
import dfslab.desktop.transport.PredictBar;
import dfslab.desktop.transport.TryBar;
import dfslab.engine.text.RichText;
import dfslab.teach.mode.Tab;
import dfslab.teach.player.SpeedScale;
import dfslab.teach.scene.Lesson;
import dfslab.teach.scene.Mode;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The top of a presentation: the page's title, number and text, and the controls that its mode needs. */
final class PresentedHeader implements View {
    private final Context context;
    private final Label title;
    private final RichLabel text;
    private final Label place;
    private final HBox controls = new HBox();
    private final Button hint;
    private final Hyperlink sequel;
    private final ShownViews shown = new ShownViews();
    private final VBox box;
    private @Nullable Mode arranged;

    PresentedHeader(Context context) {
        this.context = context;
        Kit kit = context.kit();
        title = Kit.named(kit.label("", "stage-title"), "lesson-title");
        text = Kit.named(new RichLabel(), "lesson-text");
        place = Kit.whole(Kit.named(kit.label("", "muted"), "lesson-place"));
        hint = kit.button("mystery.hint", context.tab().bugHunt()::hint);
        LessonDesk desk = context.workspace().lessons();
        sequel = kit.link("lesson.sequel", () -> desk.sequel().ifPresent(desk::openShipped));
        HBox top = kit.row(10, title, Kit.spacer(), sequel, hint, Kit.whole(controls), place);
        // Neither a control nor a second line of text moves the board when the page turns.
        top.setMinHeight(kit.px(24));
        top.setPrefHeight(kit.px(24));
        controls.setAlignment(Pos.CENTER);
        box = Kit.styled(kit.column(0, top, text), "stage-head");
    }

    private View transport() {
        PlayControls play = new PlayControls(context, SpeedScale.STEPS, 20);
        HBox row = context.kit()
                .row(
                        2,
                        context.iconButton(Feather.CHEVRON_LEFT, Command.STEP_BACK),
                        play.play(),
                        context.iconButton(Feather.CHEVRON_RIGHT, Command.STEP));
        return View.of(row, play::refreshButton);
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void refresh() {
        Kit kit = context.kit();
        Tab tab = context.tab();
        LessonDesk desk = context.workspace().lessons();
        Mode mode = tab.activity().mode();
        if (mode != arranged) {
            arranged = mode;
            shown.arrange(() -> controls.getChildren().setAll(shown.use(mode, () -> switch (mode) {
                case TRY -> new TryBar(context);
                case PREDICT -> new PredictBar(context);
                case EXPLORE, WATCH -> transport();
            })));
        }
        shown.refresh();
        Kit.show(sequel, desk.sequel().isPresent());
        Kit.show(hint, tab.bugHunt().isMystery() && tab.isIn(Mode.WATCH));
        hint.setText(kit.say(tab.bugHunt().nextHintTellsAll() ? "mystery.tell" : "mystery.hint"));
        title.setText(desk.page()
                .map(Lesson.Page::title)
                .orElseGet(() -> kit.say(tab.showsQuestion() ? tab.question().title() : tab.title())));
        text.show(desk.page()
                .map(Lesson.Page::text)
                .orElseGet(() -> RichText.escaped(kit.say(tab.activity(Reviewing.class)
                        .map(mine -> mine.myCode().outcome())
                        .orElseGet(tab.question()::prompt)))));
        box.setMinHeight(
                desk.page().isPresent()
                        ? Math.max(kit.px(71), box.getWidth() > 0 ? box.prefHeight(box.getWidth()) : 0)
                        : Region.USE_PREF_SIZE);
        place.setText(desk.lesson()
                .map(lesson -> kit.say(
                        "lesson.place", desk.pageIndex() + 1, lesson.pages().size()))
                .orElse(""));
    }
}

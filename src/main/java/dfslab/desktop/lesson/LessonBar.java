package dfslab.desktop.lesson;

import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.RichLabel;
import dfslab.desktop.kit.View;
import dfslab.desktop.model.LessonDesk;
import dfslab.teach.command.Actions;
import dfslab.teach.command.Command;
import dfslab.teach.command.Stage;
import java.util.function.BiFunction;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** The open lesson's page, above the tab. */
public final class LessonBar implements View {
    private final Kit kit;
    private final LessonDesk desk;
    private final Label title;
    private final RichLabel text;
    private final Label place;
    private final Hyperlink sequel;
    private final PageNotice differs;
    private final Button previous;
    private final Button next;
    private final HBox bar;

    public LessonBar(Kit kit, LessonDesk desk, Stage stage, Actions actions) {
        this.kit = kit;
        this.desk = desk;
        BiFunction<Ikon, Command, Button> button =
                (icon, command) -> kit.iconButton(icon, command.messageKey(), () -> actions.run(command));
        title = Kit.named(kit.label("", "title"), "lesson-title");
        text = Kit.named(Kit.styled(new RichLabel(), "lesson-text"), "lesson-text");
        place = Kit.whole(Kit.named(kit.label("", "muted"), "lesson-place"));
        previous = kit.iconButton(Feather.CHEVRON_LEFT, "lesson.previous", () -> desk.turnTo(desk.pageIndex() - 1));
        next = kit.iconButton(Feather.CHEVRON_RIGHT, "lesson.next", () -> desk.turnTo(desk.pageIndex() + 1));
        sequel = kit.link("lesson.sequel", () -> desk.sequel().ifPresent(desk::openShipped));
        differs = new PageNotice(kit, stage);
        VBox words = kit.column(2, title, text);
        words.setPrefWidth(0);
        words.setMinHeight(Region.USE_PREF_SIZE);
        // Room for two lines keeps the board still as the pages turn.
        Region twoLines = new Region();
        twoLines.setMinHeight(kit.px(58));
        HBox.setHgrow(words, Priority.ALWAYS);
        bar = Kit.styled(
                kit.row(
                        2,
                        twoLines,
                        words,
                        differs.node(),
                        sequel,
                        previous,
                        place,
                        next,
                        button.apply(Feather.MONITOR, Command.PRESENT),
                        button.apply(Feather.SHARE, Command.SAVE_WEB_PAGE),
                        button.apply(Feather.EDIT_2, Command.EDIT_LESSON),
                        button.apply(Feather.X, Command.CLOSE_LESSON)),
                "lesson");
    }

    @Override
    public Node node() {
        return bar;
    }

    @Override
    public void refresh() {
        Kit.show(bar, desk.lesson().isPresent() && !desk.isEditing());
        differs.refresh();
        Kit.show(sequel, desk.sequel().isPresent());
        desk.page().ifPresent(page -> {
            title.setText(page.title());
            text.show(page.text());
            place.setText(kit.say(
                    desk.hasUnsavedChanges() ? "lesson.place-unsaved" : "lesson.place",
                    desk.pageIndex() + 1,
                    desk.lesson().orElseThrow().pages().size()));
            previous.setDisable(!desk.hasPage(desk.pageIndex() - 1));
            next.setDisable(!desk.hasPage(desk.pageIndex() + 1));
        });
    }
}

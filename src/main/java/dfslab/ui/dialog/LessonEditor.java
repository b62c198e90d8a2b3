package dfslab.ui.dialog;

import dfslab.scene.Lesson;
import dfslab.ui.Actions;
import dfslab.ui.Command;
import dfslab.ui.kit.Fonts;
import dfslab.ui.kit.Kit;
import dfslab.ui.kit.View;
import dfslab.ui.model.LessonDesk;
import dfslab.ui.model.Workspace;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Edits the open lesson, beside the window: what is typed shows at once, and the window still takes the scenes. */
public final class LessonEditor implements View {
    private final Workspace workspace;
    private final LessonDesk desk;
    private final TextField title = new TextField();
    private final ListView<String> pages = Kit.named(new ListView<>(), "lesson-pages");
    private final TextField pageTitle = new TextField();
    private final TextArea text = Kit.named(new TextArea(), "lesson-page-text");
    private final Label scene;
    private final Button up;
    private final Button down;
    private final Button remove;
    private final Dialog<ButtonType> dialog;
    private boolean showing;

    public LessonEditor(Kit kit, Workspace workspace, Actions actions, Node owner) {
        this.workspace = workspace;
        desk = workspace.lessons();
        scene = kit.label("", "mono", "small");
        up = kit.iconButton(Feather.ARROW_UP, "lesson.move-up", () -> desk.movePage(-1));
        down = kit.iconButton(Feather.ARROW_DOWN, "lesson.move-down", () -> desk.movePage(1));
        remove = kit.iconButton(Feather.TRASH_2, "lesson.remove", desk::removePage);
        text.setWrapText(true);
        text.setAccessibleText(kit.say("lesson.text"));
        TextAreas.tabMovesFocus(text);
        pages.setAccessibleText(kit.say("lesson.pages"));
        pages.setCellFactory(list -> new ListCell<>() {
            {
                Fonts.follow(this, textProperty());
            }

            @Override
            protected void updateItem(@Nullable String item, boolean empty) {
                super.updateItem(item, empty);
                setText(item);
            }
        });
        pages.getSelectionModel()
                .selectedIndexProperty()
                .subscribe(
                        () -> edited(() -> desk.turnTo(pages.getSelectionModel().getSelectedIndex())));
        Stream.of(title, pageTitle, text).forEach(field -> Fonts.follow(field, field.textProperty()));
        title.textProperty().subscribe(() -> edited(() -> desk.rename(title.getText())));
        Stream.of(pageTitle, text)
                .forEach(field -> field.textProperty()
                        .subscribe(() -> edited(() -> desk.editPage(
                                page -> new Lesson.Page(pageTitle.getText(), text.getText(), page.scene())))));
        VBox left = kit.column(
                4, pages, kit.row(2, kit.iconButton(Feather.PLUS, "lesson.add", desk::addPage), up, down, remove));
        left.setPrefWidth(kit.px(220));
        VBox right = kit.column(
                8,
                kit.field("lesson.page-title", pageTitle),
                text,
                scene,
                kit.button("lesson.use-view", this::useView));
        right.setPrefWidth(kit.px(400));
        HBox.setHgrow(right, Priority.ALWAYS);
        HBox body = new HBox(kit.px(12), left, right);
        Stream.of(pages, text, body).forEach(node -> VBox.setVgrow(node, Priority.ALWAYS));
        VBox content = kit.column(12, kit.field("lesson.name", title), body);
        content.setPrefHeight(kit.px(330));
        dialog = Prompts.palette(kit, owner, kit.say("lesson.editor"), content, "dialog.close");

        Prompts.button(
                dialog,
                "lesson-save",
                kit.say(Command.SAVE_LESSON.messageKey()),
                ButtonBar.ButtonData.OTHER,
                () -> actions.run(Command.SAVE_LESSON));
    }

    private void useView() {
        desk.editPage(page -> new Lesson.Page(
                page.title(), page.text(), workspace.tab().scene().line()));
    }

    private void edited(Runnable edit) {
        if (!showing) {
            edit.run();
        }
    }

    public void show() {
        dialog.show();
        refresh();
    }

    public void close() {
        dialog.close();
    }

    @Override
    public Node node() {
        return dialog.getDialogPane();
    }

    @Override
    public void refresh() {
        if (desk.lesson().isEmpty()) {
            close();
        }
        if (!dialog.isShowing()) {
            return;
        }
        Lesson lesson = desk.lesson().orElseThrow();
        Lesson.Page page = desk.page().orElseThrow();
        showing = true;
        List<String> titles = IntStream.range(0, lesson.pages().size())
                .mapToObj(at -> (at + 1) + ". " + lesson.pages().get(at).title())
                .toList();
        if (!titles.equals(pages.getItems())) {
            pages.getItems().setAll(titles);
        }
        pages.getSelectionModel().select(desk.pageIndex());
        // A field is left alone while it means the same, so that typing a space does not lose it.
        if (!new Lesson(title.getText(), lesson.pages()).equals(lesson)) {
            title.setText(lesson.title());
        }
        if (!new Lesson.Page(pageTitle.getText(), text.getText(), page.scene()).equals(page)) {
            pageTitle.setText(page.title());
            text.setText(page.text());
        }
        showing = false;
        scene.setText(page.scene());
        up.setDisable(!desk.hasPage(desk.pageIndex() - 1));
        down.setDisable(!desk.hasPage(desk.pageIndex() + 1));
        remove.setDisable(!desk.hasPage(1));
    }
}

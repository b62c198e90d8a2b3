package dfslab.desktop.lesson;

import dfslab.desktop.command.Actions;
import dfslab.desktop.command.Command;
import dfslab.desktop.kit.Fonts;
import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.TextAreas;
import dfslab.desktop.kit.View;
import dfslab.desktop.model.LessonDesk;
import dfslab.desktop.model.Workspace;
import dfslab.engine.text.InputText;
import dfslab.teach.scene.Lesson;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Edits the open lesson, at the side of the window: what is typed shows at once, and the board stays in view and in use. */
public final class LessonEditor implements View {
    private static final int MOST_SCENE_LETTERS = 200;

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
    private final VBox box;
    private boolean showing;

    public LessonEditor(Kit kit, Workspace workspace, Actions actions) {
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
        pages.setPrefHeight(kit.px(150));
        text.setPrefHeight(kit.px(120));
        Stream.of(pages, text).forEach(node -> VBox.setVgrow(node, Priority.ALWAYS));
        box = Kit.styled(
                kit.column(
                        8,
                        kit.row(
                                0,
                                kit.heading("lesson.editor"),
                                Kit.spacer(),
                                kit.iconButton(Feather.X, "lesson.close-editor", () -> desk.setEditing(false))),
                        kit.field("lesson.name", title),
                        pages,
                        kit.row(2, kit.iconButton(Feather.PLUS, "lesson.add", desk::addPage), up, down, remove),
                        kit.field("lesson.page-title", pageTitle),
                        text,
                        kit.label(kit.say("lesson.marks"), "muted", "small"),
                        scene,
                        kit.button("lesson.use-view", this::useView),
                        kit.button("lesson.click-to-here", desk::clickUpToHere),
                        Kit.styled(
                                kit.button(Command.SAVE_LESSON.messageKey(), () -> actions.run(Command.SAVE_LESSON)),
                                "accent")),
                "lesson-editor");
        box.setPrefWidth(kit.px(320));
        box.setMinHeight(0);
    }

    private void useView() {
        desk.editPage(page -> new Lesson.Page(page.title(), page.text(), workspace.sceneLine()));
    }

    private void edited(Runnable edit) {
        if (!showing) {
            edit.run();
        }
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void refresh() {

        Lesson lesson = desk.lesson().orElseThrow();
        Lesson.Page page = desk.page().orElseThrow();
        showing = true;
        List<String> titles = IntStream.range(0, lesson.pages().size())
                .mapToObj(at -> (at + 1) + ". " + lesson.pages().get(at).title())
                .toList();
        boolean added = titles.size() > pages.getItems().size();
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
        if (added) {
            text.requestFocus();
            text.selectAll();
        }
        scene.setText(InputText.excerpt(page.scene(), MOST_SCENE_LETTERS));
        up.setDisable(!desk.hasPage(desk.pageIndex() - 1));
        down.setDisable(!desk.hasPage(desk.pageIndex() + 1));
        remove.setDisable(!desk.hasPage(1));
    }
}

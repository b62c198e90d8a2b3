package dfslab.desktop.window;

import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.View;
import dfslab.desktop.lesson.LessonBar;
import dfslab.desktop.lesson.LessonEditor;
import dfslab.desktop.model.Workspace;
import dfslab.desktop.pane.Context;
import dfslab.desktop.screen.PagePreview;
import dfslab.desktop.screen.Presentation;
import dfslab.desktop.screen.ProgramView;
import dfslab.desktop.screen.TabScreen;
import dfslab.desktop.screen.TabView;
import dfslab.teach.command.Actions;
import dfslab.teach.mode.Tab;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** All the views of the window, built for one look. A tab's views are built when it is first shown. */
final class Chrome implements View {
    private final Kit kit;
    private final Workspace workspace;
    private final Actions actions;
    private final Map<Tab, TabScreen> tabs = new HashMap<>();
    private final Header header;
    private final StatusLine status;
    private final NoticeBar notices;
    private final LessonBar lesson;
    private final BorderPane content = new BorderPane();
    private final BorderPane middle = new BorderPane();

    private final VBox root;
    private @Nullable LessonEditor editor;
    private @Nullable PagePreview preview;

    Chrome(Kit kit, Workspace workspace, Actions actions) {
        this.kit = kit;
        this.workspace = workspace;
        this.actions = actions;
        Menus menus = new Menus(kit, actions, workspace);
        header = new Header(kit, workspace, actions);
        status = new StatusLine(kit, workspace);
        notices = new NoticeBar(kit, workspace.notices());
        lesson = new LessonBar(kit, workspace.lessons(), workspace, actions);
        middle.setCenter(new StackPane(content, notices.node()));
        content.setMinSize(0, 0);
        content.layoutBoundsProperty().subscribe(workspace::changed);
        HBox top = Kit.styled(kit.row(0, Kit.whole(menus.bar()), status.node()), "menu-row");
        HBox.setHgrow(status.node(), Priority.ALWAYS);
        middle.setMinSize(0, 0);
        middle.setPrefSize(0, 0);
        VBox.setVgrow(middle, Priority.ALWAYS);
        root = kit.look().presenting()
                ? Kit.styled(new VBox(middle), "stage")
                : new VBox(top, header.node(), lesson.node(), middle);
        root.setStyle(kit.fontSize());
        new Keys(actions).install(root, Menus::isAnyOpen);
    }

    TabScreen tab() {
        if (workspace.lessons().previews() && !kit.look().presenting()) {
            if (preview == null || !preview.isFor(workspace.tab(), content.getLayoutBounds())) {
                preview = new PagePreview(
                        new Context(kit, workspace, actions, workspace.tab()), content.getLayoutBounds());
            }
            return preview;
        }
        preview = null;
        tabs.keySet().removeIf(tab -> !workspace.tabs().inRow().contains(tab) && !tab.equals(workspace.tab()));
        return tabs.computeIfAbsent(workspace.tab(), tab -> {
            Context context = new Context(kit, workspace, actions, tab);
            return kit.look().presenting()
                    ? new Presentation(context)
                    : tab.problem().isEmpty() ? new ProgramView(context) : new TabView(context);
        });
    }

    @Override
    public VBox node() {
        return root;
    }

    @Override
    public void refresh() {
        TabScreen tab = tab();
        boolean switched = !tab.node().equals(content.getCenter());
        content.setCenter(tab.node());
        List.of(tab, header, lesson, notices, status).forEach(View::refresh);
        javafx.scene.Scene scene = root.getScene();
        // Keys need a focus owner inside the window, and the last one may just have been taken out.
        if (scene != null
                && ((switched && (editor == null || !editor.node().isFocusWithin()))
                        || scene.getFocusOwner() == null)) {
            tab.focus();
        }
        refreshEditor();
    }

    private void refreshEditor() {
        if (!workspace.lessons().isEditing() || kit.look().presenting()) {
            if (editor != null) {
                middle.setRight(null);
                editor = null;
                tab().focus();
            }
            return;
        }
        editor = editor == null ? new LessonEditor(kit, workspace, actions) : editor;
        middle.setRight(editor.node());
        editor.refresh();
    }

    /** A frame in which only an animation or a progress bar has moved. */
    @Override
    public void showFrame() {
        if (workspace.tab().motion().isMoving()) {
            tab().showFrame();
        }
        status.refresh();
    }
}

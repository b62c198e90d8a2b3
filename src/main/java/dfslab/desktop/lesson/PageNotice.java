package dfslab.desktop.lesson;

import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.View;
import dfslab.teach.command.Stage;
import javafx.scene.Node;
import javafx.scene.layout.HBox;

/** Says that the question on show is no longer the one that the page's text describes, and brings that back. */
public final class PageNotice implements View {
    private final Stage stage;
    private final HBox row;

    public PageNotice(Kit kit, Stage stage) {
        this.stage = stage;
        row = Kit.named(
                kit.row(
                        6,
                        Kit.whole(kit.label(kit.say("lesson.differs"), "muted")),
                        Kit.whole(kit.link("lesson.reset", () -> stage.turn(0)))),
                "lesson-differs");
    }

    @Override
    public Node node() {
        return row;
    }

    @Override
    public void refresh() {
        Kit.show(row, stage.differsFromPage());
    }
}

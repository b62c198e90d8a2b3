package dfslab.desktop.side;

import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.View;
import dfslab.desktop.pane.Context;
import dfslab.engine.control.ProblemControls;
import dfslab.teach.scene.Lesson;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The left side of Explore: the question, its count, and its options, of which a newcomer sees only the main ones. */
public final class SidePanel implements View {
    public static final double WIDTH = 264;

    private final Context context;
    private final QuestionView question;
    private final CountView count;
    private final Hyperlink more;
    private final FontIcon arrow;
    private final VBox firstLesson;
    private final VBox box;

    public SidePanel(Context context, ProblemControls problem) {
        this.context = context;
        Kit kit = context.kit();
        count = new CountView(context, false);
        arrow = kit.icon(Feather.CHEVRON_RIGHT, 14);
        more = Kit.styled(kit.link("side.more", context.tab().panes()::toggleOptions), "disclosure");
        more.setGraphic(arrow);
        question = new QuestionView(context, problem);
        firstLesson = Kit.styled(
                kit.column(
                        2,
                        kit.label(kit.say("side.new")),
                        Kit.styled(
                                kit.link(
                                        "side.first-lesson",
                                        () -> context.workspace().lessons().openShipped(Lesson.SHIPPED.get(0))),
                                "strong")),
                "invitation");
        VBox.setMargin(firstLesson, new Insets(kit.px(8), kit.px(16), kit.px(16), kit.px(16)));
        VBox controls = Kit.styled(kit.column(12, question.main(), more, question.more()), "side-controls");
        ScrollPane scroll = Kit.scrolling(controls);
        // What has just been unfolded comes last, where a small window would hide it.
        controls.heightProperty()
                .subscribe(() ->
                        scroll.setVvalue(context.tab().panes().showsOptions() ? scroll.getVmax() : scroll.getVmin()));
        VBox.setVgrow(scroll, Priority.ALWAYS);
        scroll.setPrefHeight(0);
        box = Kit.styled(
                new VBox(Kit.styled(question.prompt(), "side-prompt"), count.node(), scroll, firstLesson), "side");
        box.setMinWidth(kit.px(WIDTH));
        box.setPrefWidth(kit.px(WIDTH));
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void refresh() {
        boolean unfolded = context.tab().panes().showsOptions();
        count.refresh();
        question.refresh(unfolded);
        Kit.show(more, question.hasMore());
        arrow.setRotate(unfolded ? 90 : 0);
        Kit.show(
                firstLesson,
                !unfolded
                        && !context.tab().panes().editsBoard()
                        && context.workspace().lessons().lesson().isEmpty());
    }
}

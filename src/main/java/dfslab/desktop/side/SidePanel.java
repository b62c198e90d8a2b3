package dfslab.desktop.side;

import dfslab.desktop.command.Command;
import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.View;
import dfslab.desktop.pane.Context;
import dfslab.desktop.pane.PruningView;
import dfslab.engine.control.Control;
import dfslab.engine.control.ProblemControls;
import dfslab.teach.mode.Exploring;
import dfslab.teach.scene.Lesson;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The left side of a tab: the question, its count, and its options. Explore shows only what a newcomer needs of them. */
public final class SidePanel implements View {
    public static final double WIDTH = 264;

    private final Context context;
    private final ProblemControls problem;
    private final ControlsView main;
    private final ControlsView options;
    private final List<View> tactics;
    private final Label question;
    private final VBox steering;
    private final VBox prompt;
    private final Hyperlink more;
    private final FontIcon arrow;
    private final VBox firstLesson;
    private final VBox box;

    public SidePanel(Context context, ProblemControls problem, CountView count) {
        this.context = context;
        this.problem = problem;
        main = new ControlsView(context, 8);
        options = new ControlsView(context, 6);
        Kit kit = context.kit();
        tactics = List.of(new PruningView(context), new BugView(context));
        steering = kit.column(12, tactics.stream().map(View::node).toArray(Node[]::new));
        question = Kit.named(kit.paragraph("", "prompt"), "question-text");
        prompt = Kit.styled(
                kit.column(
                        4,
                        question,
                        Kit.named(
                                kit.link(
                                        Command.ABOUT_PROBLEM.messageKey(),
                                        () -> context.actions().run(Command.ABOUT_PROBLEM)),
                                "rules")),
                "side-prompt");
        arrow = kit.icon(Feather.CHEVRON_RIGHT, 14);
        more = Kit.styled(kit.link("side.more", context.tab().panes()::toggleOptions), "disclosure");
        more.setGraphic(arrow);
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
        VBox controls = Kit.styled(kit.column(12, main.node(), more, options.node(), steering), "side-controls");
        ScrollPane scroll = Kit.scrolling(controls);
        // What has just been unfolded, like the evidence of a mistake, comes last, where a small window would hide it.
        controls.heightProperty().subscribe(() -> {
            boolean unfolded = isExploring()
                    ? context.tab().panes().showsOptions()
                    : context.tab().question().tactics().isFaulty();
            scroll.setVvalue(unfolded ? scroll.getVmax() : scroll.getVmin());
        });
        VBox.setVgrow(scroll, Priority.ALWAYS);
        scroll.setPrefHeight(0);
        box = Kit.styled(new VBox(prompt, count.node(), scroll, firstLesson), "side");
        box.setMinWidth(kit.px(WIDTH));
        box.setPrefWidth(kit.px(WIDTH));
    }

    private boolean isExploring() {
        return context.tab().activity() instanceof Exploring;
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void refresh() {
        boolean exploring = isExploring();
        boolean unfolded = context.tab().panes().showsOptions();
        question.setText(context.kit().say(context.tab().question().prompt()));
        Kit.show(prompt, exploring);
        List<Control> folded = problem.more();
        Kit.show(more, exploring && !folded.isEmpty());
        arrow.setRotate(unfolded ? 90 : 0);
        Kit.show(options.node(), !folded.isEmpty() && (!exploring || unfolded));
        Kit.show(steering, !exploring);
        Kit.show(
                firstLesson,
                exploring
                        && !unfolded
                        && !context.tab().panes().editsBoard()
                        && context.workspace().lessons().lesson().isEmpty());
        main.show(Stream.concat(context.tab().editor().casesMenu().stream(), problem.main().stream())
                .toList());
        if (options.node().isVisible()) {
            options.show(folded);
        }
        if (!exploring) {
            tactics.forEach(View::refresh);
        }
    }
}

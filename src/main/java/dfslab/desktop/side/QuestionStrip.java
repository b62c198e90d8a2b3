package dfslab.desktop.side;

import static java.util.Objects.requireNonNull;

import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.View;
import dfslab.desktop.pane.Context;
import dfslab.desktop.pane.PruningView;
import dfslab.desktop.transport.BarView;
import dfslab.engine.control.ProblemControls;
import dfslab.engine.question.Mistake;
import dfslab.engine.question.Question;
import dfslab.engine.question.Tactics;
import dfslab.engine.search.Position;
import dfslab.engine.text.Numbers;
import dfslab.teach.command.Bars;
import dfslab.teach.command.Command;
import dfslab.teach.mode.BugHunt;
import dfslab.teach.mode.Pruning;
import dfslab.teach.mode.Tab;
import dfslab.teach.scene.PaneId;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** One line above the search: the count, and buttons whose drawers hold the options, the pruning rules and the mistakes. */
public final class QuestionStrip implements View {
    private static final double DRAWER_WIDTH = 290;

    /** A button, and what opens under it. The content is made when it is opened. */
    private record Drawer(ToggleButton button, Supplier<View> content) {}

    private final Context context;
    private final Tab tab;
    private final CountView count;
    private final Label found;
    private final BarView bugHelp;
    private final Drawer pruning;
    private final Drawer bugs;
    private final ToggleButton results;
    private final HBox bar;
    private final ScrollPane panel = Kit.styled(Kit.scrolling(new VBox()), "drawer");

    private final Map<String, Drawer> drawers = new HashMap<>();

    private @Nullable Drawer open;
    private @Nullable View content;
    private Optional<Mistake> mistake = Optional.empty();
    private boolean wasMoving;

    public QuestionStrip(Context context, ProblemControls problem) {
        this.context = context;
        tab = context.tab();
        Kit kit = context.kit();
        count = new CountView(context, true);
        found = Kit.whole(Kit.named(kit.label(""), "found-so-far"));
        bugHelp = new BarView(context, Bars::bugHelp);
        Drawer options = drawer("strip.options", () -> optionsOf(problem));
        pruning = drawer("strip.pruning", () -> new PruningView(context));
        bugs = drawer("side.mistake", () -> new BugView(context));
        results = Kit.whole(context.showKeys(
                kit.toggle(
                        "strip-results",
                        kit.say("pane.results"),
                        () -> context.actions().run(Command.SHOW_RESULTS)),
                context.actions().of(Command.SHOW_RESULTS)));
        HBox.setHgrow(count.node(), Priority.ALWAYS);
        bar = Kit.styled(
                kit.row(
                        8,
                        count.node(),
                        found,
                        Kit.whole(bugHelp.node()),
                        options.button(),
                        pruning.button(),
                        bugs.button(),
                        results),
                "strip");
        bar.setMinWidth(0);
        HBox.setMargin(found, new Insets(0, kit.px(8), 0, 0));
        panel.setId("drawer");
        panel.setVisible(false);
        panel.setMaxWidth(kit.px(DRAWER_WIDTH));
        panel.setMinHeight(0);
        StackPane.setAlignment(panel, Pos.TOP_LEFT);
    }

    private Drawer drawer(String key, Supplier<View> make) {
        Kit kit = context.kit();
        ToggleButton button =
                Kit.whole(kit.toggle("open-" + key.replaceFirst(".*\\.", ""), kit.say(key), () -> toggle(key)));
        button.setGraphic(kit.icon(Feather.CHEVRON_DOWN, 13));
        button.setContentDisplay(ContentDisplay.RIGHT);
        Drawer drawer = new Drawer(button, make);
        drawers.put(key, drawer);
        return drawer;
    }

    private View optionsOf(ProblemControls problem) {
        QuestionView question = new QuestionView(context, problem);
        return View.of(
                context.kit().column(12, question.prompt(), question.main(), question.more()),
                () -> question.refresh(true));
    }

    private void toggle(String key) {
        Drawer drawer = requireNonNull(drawers.get(key));
        show(drawer.equals(open) ? null : drawer);
    }

    private void show(@Nullable Drawer drawer) {
        open = drawer;
        content = drawer == null ? null : drawer.content().get();
        panel.setContent(content == null ? null : Kit.styled(content.node(), "drawer-content"));
        panel.setVisible(drawer != null);
        context.changed();
    }

    /** The panes under the strip, with the open drawer over them. A click on them, or Esc, closes it. */
    public Node over(Node panes) {
        panes.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> close());
        return new StackPane(panes, panel);
    }

    /** Closes the drawer, and says whether one was open. */
    public boolean close() {
        boolean wasOpen = open != null;
        if (wasOpen) {
            if (panel.isFocusWithin()) {
                context.focusBoard(bar);
            }
            show(null);
        }
        return wasOpen;
    }

    @Override
    public Node node() {
        return bar;
    }

    @Override
    public void refresh() {
        Kit kit = context.kit();
        Question question = tab.question();
        Tactics tactics = question.tactics();
        BugHunt hunt = tab.bugHunt();

        // The drawer would cover the search as it plays, and the code in which a mystery is solved.
        boolean begins = tab.activity().isMoving() && !wasMoving;
        wasMoving = tab.activity().isMoving();
        if (begins || (hunt.isMystery() && !tactics.mistake().equals(mistake))) {
            close();
        }
        mistake = hunt.isMystery() ? tactics.mistake() : Optional.empty();
        count.refresh();
        Optional<Position> position =
                tab.view().position().filter(any -> question.hasSolutions() && !tab.hidesAnswers());
        found.setText(position.map(at -> kit.say("explore.found", Numbers.ending(at.found())))
                .orElse(""));
        bugHelp.refresh();
        pruning.button().setText(kit.say(tactics.pruning().isEmpty() ? "strip.pruning" : "strip.pruning-on"));
        Kit.show(pruning.button(), Pruning.isOffered(tab));
        Kit.show(bugs.button(), hunt.menu().isPresent());
        Kit.show(results, tab.activity().offers(PaneId.RESULTS));
        results.setSelected(context.workspace().shows(PaneId.RESULTS));
        drawers.values().forEach(drawer -> drawer.button().setSelected(drawer.equals(open)));
        if (open != null && content != null) {
            double right = open.button().getBoundsInParent().getMaxX();
            panel.setTranslateX(Math.rint(Math.max(0, right - kit.px(DRAWER_WIDTH))));
            content.refresh();
            panel.applyCss();
            panel.setMaxHeight(content.node().prefHeight(kit.px(DRAWER_WIDTH) - 2) + kit.px(8));
        }
    }
}

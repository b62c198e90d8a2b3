package dfslab.desktop.screen;

import static java.util.stream.Collectors.joining;

import dfslab.desktop.kit.View;
import dfslab.desktop.model.WindowFrontEnd;
import dfslab.desktop.mycode.MyCodePanel;
import dfslab.desktop.pane.BoardView;
import dfslab.desktop.pane.Context;
import dfslab.desktop.pane.ExploreResults;
import dfslab.desktop.side.CountView;
import dfslab.desktop.side.SidePanel;
import dfslab.desktop.transport.ExploreBar;
import dfslab.desktop.transport.LongWaitBar;
import dfslab.desktop.transport.PredictBar;
import dfslab.desktop.transport.SentenceBar;
import dfslab.desktop.transport.TransportBar;
import dfslab.desktop.transport.TryBar;
import dfslab.engine.control.ProblemControls;
import dfslab.engine.text.Words;
import dfslab.teach.scene.Mode;
import dfslab.teach.scene.PaneId;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One tab: the side panel, the board with its bars, and the panes that are on show. */
public final class TabView implements TabScreen {
    private static final double LEAST_MIDDLE = 410;
    private static final double LEAST_COLUMN = 330;

    private record Arrangement(Set<PaneId> panes, Mode mode, boolean myCode, boolean hasColumn) {}

    private final Context context;

    private final ProblemControls controls;
    private final BoardView board;
    private final Splits splits;
    private final CountView count;
    private final SidePanel side;

    private final ShownViews shown = new ShownViews();
    private final BorderPane root = new BorderPane();
    private @Nullable Arrangement arranged;

    public TabView(Context context) {
        this.context = context;

        controls = context.tab().newControls(new WindowFrontEnd(context.workspace(), context.tab()));
        board = new BoardView(context, controls::gestures);
        splits = new Splits(context.workspace().preferences().settings());
        count = new CountView(context);
        side = new SidePanel(context, controls, count);
        VBox.setMargin(board, new Insets(context.kit().px(6)));
        root.setMinSize(0, 0);
        root.layoutBoundsProperty().subscribe(context::changed);
    }

    @Override
    public ProblemControls controls() {
        return controls;
    }

    @Override
    public void focus() {
        shown.focus(board, root);
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public void refresh() {
        Mode mode = context.tab().activity().mode();
        Arrangement wanted = new Arrangement(
                Arrays.stream(PaneId.values())
                        .filter(pane -> context.workspace().shows(pane) && hasRoomFor(pane))
                        .collect(Collectors.toSet()),
                mode,
                !context.tab().showsQuestion(),
                isWiderThan(SidePanel.WIDTH + LEAST_MIDDLE + 220)
                        && context.tab().question().backtracks());
        if (!wanted.equals(arranged)) {
            boolean refocus = arranged != null
                    && (arranged.mode() != mode || arranged.myCode() != wanted.myCode() || board.isFocused());
            arranged = wanted;
            shown.arrange(() -> {
                root.setLeft(
                        wanted.myCode()
                                ? use(MyCodePanel.class, it -> new MyCodePanel(it, this::focus))
                                : sideOfQuestion());
                root.setCenter(mode == Mode.EXPLORE ? arrangeForExplore(wanted) : arrangeForSteps(wanted));
            });
            if (refocus) {
                focus();
            }
        }
        shown.refresh();
    }

    private Node sideOfQuestion() {
        use(count);
        return use(side);
    }

    /** Zoomed far in, the panes give way to the board. */
    private boolean hasRoomFor(PaneId pane) {
        if (pane.takesCentre() || pane == PaneId.FULL_TREE || root.getWidth() == 0) {
            return true;
        }
        return pane == PaneId.TREE
                ? root.getHeight() >= context.kit().px(440)
                : isWiderThan(SidePanel.WIDTH + LEAST_MIDDLE + LEAST_COLUMN);
    }

    private boolean isWiderThan(double unzoomed) {
        return root.getWidth() == 0 || root.getWidth() >= context.kit().px(unzoomed);
    }

    private Node arrangeForExplore(Arrangement wanted) {

        VBox middle = middle(use(board));
        middle.getChildren().add(use(ExploreBar.class, ExploreBar::new));
        return wanted.hasColumn()
                ? splits.of(
                        "explore",
                        Orientation.HORIZONTAL,
                        List.of(middle, use(ExploreResults.class, ExploreResults::new)),
                        List.of(0.7, 0.3))
                : middle;
    }

    private Node arrangeForSteps(Arrangement wanted) {
        Set<PaneId> ids = wanted.panes();
        Node centre = ids.stream()
                .filter(PaneId::takesCentre)
                .findFirst()
                .map(this::pane)
                .orElseGet(() -> use(board));
        boolean whole = ids.contains(PaneId.FULL_TREE);
        VBox top = middle(
                whole
                        ? splits.of(
                                "full-tree",
                                Orientation.HORIZONTAL,
                                List.of(centre, pane(PaneId.FULL_TREE)),
                                List.of(0.42, 0.58))
                        : centre);
        boolean strip = ids.contains(PaneId.TREE) && !ids.contains(PaneId.BIG_TREE) && !whole;
        VBox middle = middle(
                strip
                        ? splits.of(
                                "tree", Orientation.VERTICAL, List.of(top, pane(PaneId.TREE)), List.of(0.775, 0.225))
                        : top);
        Node sentence = use(SentenceBar.class, SentenceBar::new);
        boolean offersJump = context.tab().isIn(Mode.WATCH);
        VBox.setMargin(
                sentence,
                new Insets(
                        0,
                        context.kit().px(16),
                        context.kit().px(offersJump ? 0 : 8),
                        context.kit().px(16)));
        top.getChildren().add(sentence);
        if (offersJump) {
            top.getChildren().add(use(LongWaitBar.class, LongWaitBar::new));
        }
        if (wanted.mode() == Mode.PREDICT) {
            middle.getChildren().add(use(PredictBar.class, PredictBar::new));
        }
        middle.getChildren()
                .add(
                        wanted.mode() == Mode.TRY
                                ? use(TryBar.class, TryBar::new)
                                : use(TransportBar.class, TransportBar::new));
        return withColumn(
                middle,
                Stream.of(PaneId.CODE, PaneId.STACK, PaneId.RESULTS)
                        .filter(pane -> ids.contains(pane) && !(pane == PaneId.RESULTS && ids.contains(PaneId.GALLERY)))
                        .toList());
    }

    private Node withColumn(Node middle, List<PaneId> panes) {
        if (panes.isEmpty()) {
            return middle;
        }
        boolean mine = !context.tab().showsQuestion();
        SplitPane column = splits.of(
                panes.stream().map(Words::of).collect(joining("-", mine ? "my-" : "", "")),
                Orientation.VERTICAL,
                panes.stream().map(this::pane).toList(),
                panes.stream()
                        .map(pane -> pane == PaneId.STACK ? 0.27 : pane != PaneId.CODE ? 0.36 : mine ? 0.62 : 0.37)
                        .toList());
        column.setMinWidth(context.kit().px(LEAST_COLUMN));
        return splits.of(
                mine ? "my-column" : "column",
                Orientation.HORIZONTAL,
                List.of(middle, column),
                mine ? List.of(0.56, 0.44) : List.of(0.63, 0.37));
    }

    /** A column whose first part takes all the room that the bars below it leave. */
    private VBox middle(Node first) {
        VBox.setVgrow(first, Priority.ALWAYS);
        VBox box = new VBox(first);
        box.setMinSize(context.kit().px(LEAST_MIDDLE), 0);
        return box;
    }

    private Node use(View view) {
        return shown.use(view);
    }

    private Node use(Object key, Function<Context, View> make) {
        return shown.use(key, () -> make.apply(context));
    }

    private Node pane(PaneId id) {
        return shown.pane(id, context);
    }

    @Override
    public void showFrame() {
        shown.showFrame();
    }
}

package dfslab.ui.pane;

import static java.util.stream.Collectors.joining;

import dfslab.scene.Mode;
import dfslab.scene.PaneId;
import dfslab.text.Words;
import dfslab.ui.kit.View;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
public final class TabView implements View {
    private static final double LEAST_MIDDLE = 410;
    private static final double LEAST_COLUMN = 330;

    private record Arrangement(Set<PaneId> panes, Mode mode, boolean hasColumn) {}

    private final Context context;
    private final boolean presenting;
    private final PuzzlePanel panel;
    private final BoardView board;
    private final Splits splits;
    /** What is on show in every arrangement. */
    private final List<View> fixed = new ArrayList<>();
    /** Views are kept only while they are on show: the renderer holds on to a hidden one's textures. */
    private final Map<Object, View> made = new HashMap<>();

    private final List<View> shown = new ArrayList<>();
    private final BorderPane root = new BorderPane();
    private @Nullable Arrangement arranged;

    public TabView(Context context, Function<Context, PuzzlePanel> puzzlePanel) {
        this.context = context;
        presenting = context.kit().look().presenting();
        panel = puzzlePanel.apply(context);
        board = new BoardView(context, panel::gestures);
        splits = new Splits(context.workspace().preferences().settings());
        CountView count = new CountView(context);
        fixed.add(count);
        if (presenting) {
            root.setTop(count.node());
        } else {
            SidePanel side = new SidePanel(context, panel, count);
            fixed.add(side);
            root.setLeft(side.node());
        }
        VBox.setMargin(board, new Insets(context.kit().px(6)));
        root.setMinSize(0, 0);
        root.layoutBoundsProperty().subscribe(context::changed);
    }

    public PuzzlePanel panel() {
        return panel;
    }

    /** Gives the keyboard to the board or, where that is put away, to the tab. */
    public void focus() {
        (shown.contains(board) ? board : root).requestFocus();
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
                !presenting && isWiderThan(SidePanel.WIDTH + LEAST_MIDDLE + 220));
        if (!wanted.equals(arranged)) {
            boolean refocus = arranged != null && (arranged.mode() != mode || board.isFocused());
            arranged = wanted;
            shown.clear();
            root.setCenter(mode == Mode.EXPLORE ? arrangeForExplore(wanted) : arrangeForSteps(wanted));
            made.values().retainAll(shown);
            if (refocus) {
                focus();
            }
        }
        fixed.forEach(View::refresh);
        shown.forEach(View::refresh);
    }

    /** Zoomed far in, the panes give way to the board. */
    private boolean hasRoomFor(PaneId pane) {
        if (pane.takesCentre() || root.getWidth() == 0 || presenting) {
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
        root.setBottom(null);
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
        VBox top = middle(ids.stream()
                .filter(PaneId::takesCentre)
                .findFirst()
                .map(this::pane)
                .orElseGet(() -> use(board)));
        boolean strip = ids.contains(PaneId.TREE) && !ids.contains(PaneId.BIG_TREE);
        VBox middle = middle(
                strip
                        ? splits.of(
                                "tree", Orientation.VERTICAL, List.of(top, pane(PaneId.TREE)), List.of(0.775, 0.225))
                        : top);
        // A presentation's bars run across the whole screen, under the code as well.
        VBox bars = presenting ? new VBox() : middle;
        root.setBottom(presenting ? bars : null);
        Node sentence = use(SentenceBar.class, SentenceBar::new);
        boolean offersJump = wanted.mode() == Mode.WATCH && !presenting;
        VBox.setMargin(
                sentence,
                new Insets(
                        0,
                        context.kit().px(16),
                        context.kit().px(offersJump ? 0 : 8),
                        context.kit().px(16)));
        (presenting ? bars : top).getChildren().add(sentence);
        if (offersJump) {
            top.getChildren().add(use(LongWaitBar.class, LongWaitBar::new));
        }
        if (wanted.mode() == Mode.PREDICT) {
            bars.getChildren().add(use(PredictBar.class, PredictBar::new));
        }
        bars.getChildren()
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
        SplitPane column = splits.of(
                panes.stream().map(Words::of).collect(joining("-")),
                Orientation.VERTICAL,
                panes.stream().map(this::pane).toList(),
                panes.stream()
                        .map(pane -> pane == PaneId.STACK ? 0.27 : pane == PaneId.CODE ? 0.37 : 0.36)
                        .toList());
        column.setMinWidth(context.kit().px(LEAST_COLUMN));
        return splits.of(
                presenting ? "presented-column" : "column",
                Orientation.HORIZONTAL,
                List.of(middle, column),
                presenting ? List.of(0.55, 0.45) : List.of(0.63, 0.37));
    }

    /** A column whose first part takes all the room that the bars below it leave. */
    private VBox middle(Node first) {
        VBox.setVgrow(first, Priority.ALWAYS);
        VBox box = new VBox(first);
        box.setMinSize(context.kit().px(presenting ? 0 : LEAST_MIDDLE), 0);
        return box;
    }

    private Node use(View view) {
        shown.add(view);
        return view.node();
    }

    private Node use(Object key, Function<Context, View> make) {
        return use(made.computeIfAbsent(key, absent -> make.apply(context)));
    }

    private Node pane(PaneId id) {
        return use(id, given -> switch (id) {
            case CODE -> new CodePane(given);
            case STACK -> new StackPanel(given);
            case TREE, BIG_TREE -> new TreePane(given, id);
            case RESULTS, GALLERY -> new ResultsPane(given, id);
            case OVERVIEW -> new OverviewPane(given);
        });
    }

    /** Draws the board alone, between refreshes, while it animates. */
    public void showFrame() {
        if (shown.contains(board)) {
            board.showFrame();
        }
    }
}

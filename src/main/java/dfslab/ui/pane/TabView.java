package dfslab.ui.pane;

import static java.util.stream.Collectors.joining;

import dfslab.model.tab.Tab;
import dfslab.scene.Mode;
import dfslab.scene.PaneId;
import dfslab.text.Words;
import dfslab.ui.kit.Kit;
import dfslab.ui.kit.View;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One tab: the side panel, the board with its bars, and the panes that are on show. */
public final class TabView implements View {
    private static final double SIDE_WIDTH = 244;

    private static final double LEAST_MIDDLE = 410;
    private static final double LEAST_COLUMN = 330;

    private record Arrangement(Set<PaneId> panes, Mode mode) {}

    private final Context context;
    private final PuzzlePanel panel;
    private final BoardView board;
    private final CountView count;
    private final TacticsView tactics;
    private final SentenceBar sentence;
    private final TransportBar transport;
    private final Splits splits;

    private final Map<PaneId, View> panes = new EnumMap<>(PaneId.class);
    private final BorderPane root = new BorderPane();
    private final List<View> shown = new ArrayList<>();
    private @Nullable Arrangement arranged;

    public TabView(Context context, Function<Context, PuzzlePanel> puzzlePanel) {
        this.context = context;
        Kit kit = context.kit();
        panel = puzzlePanel.apply(context);
        board = new BoardView(context, panel.gestures());
        count = new CountView(context);
        tactics = new TacticsView(context);
        sentence = new SentenceBar(context);
        transport = new TransportBar(context);
        splits = new Splits(context.workspace().preferences().settings());
        VBox controls = Kit.styled(kit.column(16, panel.node(), tactics.node()), "side-controls");
        ScrollPane side = new ScrollPane(controls);
        side.setFitToWidth(true);
        side.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        // The skin caches its viewport in an image that JavaFX's pool never takes back: one more at every change of
        // look.
        side.skinProperty().subscribe(() -> side.lookup(".viewport").setCache(false));
        // The evidence of a mistake comes last, where a small window would hide it.
        tactics.node().layoutBoundsProperty().subscribe((before, now) -> {
            if (now.getHeight() != before.getHeight()) {
                boolean faulty = context.tab().question().tactics().isFaulty();
                side.setVvalue(faulty ? side.getVmax() : side.getVmin());
            }
        });
        VBox.setVgrow(side, Priority.ALWAYS);
        count.node().getStyleClass().add("side-count");
        if (!kit.look().presenting()) {
            VBox left = Kit.styled(new VBox(count.node(), side), "side");
            left.setMinWidth(kit.px(SIDE_WIDTH));
            left.setPrefWidth(kit.px(SIDE_WIDTH));
            root.setLeft(left);
        }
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
        Tab tab = context.tab();
        Arrangement wanted = new Arrangement(
                Arrays.stream(PaneId.values())
                        .filter(pane -> context.workspace().shows(pane) && hasRoomFor(pane))
                        .collect(Collectors.toSet()),
                tab.activity().mode());
        if (!wanted.equals(arranged)) {
            boolean refocus = arranged != null && (arranged.mode() != wanted.mode() || board.isFocused());
            arrange(wanted);
            if (refocus) {
                focus();
            }
        }
        shown.forEach(View::refresh);
        if (!context.kit().look().presenting()) {
            List.of(panel, tactics).forEach(View::refresh);
        }
    }

    /** Zoomed far in, the panes give way to the board. */
    private boolean hasRoomFor(PaneId pane) {
        Kit kit = context.kit();
        if (pane.takesCentre() || root.getWidth() == 0 || kit.look().presenting()) {
            return true;
        }
        return pane == PaneId.TREE
                ? root.getHeight() >= kit.px(440)
                : root.getWidth() >= kit.px(SIDE_WIDTH + LEAST_MIDDLE + LEAST_COLUMN);
    }

    private void arrange(Arrangement wanted) {
        arranged = wanted;
        Kit kit = context.kit();
        Set<PaneId> ids = wanted.panes();
        shown.clear();
        shown.add(count);
        Node centre = ids.stream()
                .filter(PaneId::takesCentre)
                .findFirst()
                .map(this::pane)
                .orElseGet(() -> use(board));
        VBox.setVgrow(centre, Priority.ALWAYS);
        VBox.setMargin(board, new Insets(kit.px(6)));
        boolean presenting = kit.look().presenting();
        VBox top = presenting ? new VBox(centre) : new VBox(centre, use(sentence));
        top.setMinHeight(0);
        boolean strip = ids.contains(PaneId.TREE) && !ids.contains(PaneId.BIG_TREE);
        Node stage = strip
                ? splits.of("tree", Orientation.VERTICAL, List.of(top, pane(PaneId.TREE)), List.of(0.765, 0.235))
                : top;
        VBox.setVgrow(stage, Priority.ALWAYS);
        VBox middle = new VBox(stage);
        // A presentation's bars run across the whole screen, under the code as well.
        VBox bars = presenting ? new VBox(use(sentence)) : middle;
        List<View> controls = switch (wanted.mode()) {
            case WATCH -> List.of(transport);
            case TRY -> List.of(new TryBar(context));
            case PREDICT -> List.of(new PredictBar(context), transport);
        };
        controls.forEach(bar -> bars.getChildren().add(use(bar)));
        if (presenting) {
            root.setTop(count.node());
            root.setBottom(bars);
        }
        middle.setMinSize(kit.px(presenting ? 0 : LEAST_MIDDLE), 0);
        List<PaneId> right = Stream.of(PaneId.CODE, PaneId.STACK, PaneId.RESULTS)
                .filter(pane -> ids.contains(pane) && !(pane == PaneId.RESULTS && ids.contains(PaneId.GALLERY)))
                .toList();
        if (right.isEmpty()) {
            root.setCenter(middle);
        } else {
            SplitPane column = splits.of(
                    right.stream().map(Words::of).collect(joining("-")),
                    Orientation.VERTICAL,
                    right.stream().map(this::pane).toList(),
                    right.stream()
                            .map(pane -> pane == PaneId.STACK ? 0.27 : pane == PaneId.CODE ? 0.37 : 0.36)
                            .toList());
            column.setMinWidth(kit.px(LEAST_COLUMN));
            root.setCenter(splits.of(
                    presenting ? "presented-column" : "column",
                    Orientation.HORIZONTAL,
                    List.of(middle, column),
                    presenting ? List.of(0.55, 0.45) : List.of(0.635, 0.365)));
        }
    }

    private Node use(View view) {
        shown.add(view);
        return view.node();
    }

    private Node pane(PaneId id) {
        return use(panes.computeIfAbsent(id, key -> switch (key) {
            case CODE -> new CodePane(context);
            case STACK -> new StackPanel(context);
            case TREE, BIG_TREE -> new TreePane(context, key);
            case RESULTS, GALLERY -> new ResultsPane(context, key);
            case OVERVIEW -> new OverviewPane(context);
        }));
    }

    /** Draws the board alone, between refreshes, while it animates. */
    public void showFrame() {
        if (shown.contains(board)) {
            board.showFrame();
        }
    }
}

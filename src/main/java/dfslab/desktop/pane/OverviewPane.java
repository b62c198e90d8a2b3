package dfslab.desktop.pane;

import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.PictureView;
import dfslab.desktop.kit.View;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Point;
import dfslab.engine.search.Subtree;
import dfslab.teach.figure.Icicle;
import dfslab.teach.mode.LiveSearch;
import dfslab.teach.mode.Tab;
import dfslab.teach.scene.PaneId;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The icicle chart of the whole tree. Click a slab to go there, and scroll to zoom in on a stretch of steps. */
public final class OverviewPane extends PictureView implements View {
    private static final double ZOOM_STEP = 2;

    private final Context context;
    private final Tab tab;
    private final Node node;
    /** The stretch in view, as fractions of the known steps. */
    private double from;

    private double span = 1;
    private Optional<Icicle> icicle = Optional.empty();
    private @Nullable LiveSearch charted;
    private @Nullable Point pointer;

    public OverviewPane(Context context) {
        super(context.kit().look());
        this.context = context;
        tab = context.tab();
        Kit kit = context.kit();
        setId("overview");
        setAccessibleText(kit.say("pane.overview"));
        onResize(context::changed);
        setOnMouseMoved(event -> point(pointOf(event)));
        setOnMouseExited(event -> point(null));
        setOnMouseClicked(event -> icicle.flatMap(chart -> chart.slabAt(pointOf(event)))
                .ifPresent(slab ->
                        tab.playback().move(player -> player.show(slab.subtree().entry()))));
        setOnScroll(event -> zoom(Math.pow(ZOOM_STEP, -notches(event)), from + span * event.getX() / getWidth()));
        node = context.pane(
                "pane.overview",
                this,
                kit.label(kit.say("overview.legend"), "muted", "small"),
                kit.iconButton(Feather.ZOOM_OUT, "tree.zoom-out", () -> zoom(ZOOM_STEP, here())),
                kit.iconButton(Feather.ZOOM_IN, "tree.zoom-in", () -> zoom(1 / ZOOM_STEP, here())),
                context.closer(PaneId.OVERVIEW));
        VBox.setMargin(this, new Insets(0, kit.px(16), kit.px(8), kit.px(16)));
    }

    private long steps() {
        return Math.max(1, tab.search().census().coverage().reached().steps());
    }

    private double here() {
        return Math.min(1, (double) tab.search().player().position().number() / (double) steps());
    }

    /** Keeps the given fraction of the search where it is on the screen. */
    private void zoom(double factor, double pivot) {
        double next = Math.min(1, Math.max(Math.max(1e-12, 40.0 / (double) steps()), span * factor));
        from = Math.max(0, Math.min(1 - next, pivot - Math.max(0, Math.min(1, (pivot - from) / span)) * next));
        span = next;
        context.changed();
    }

    private void point(@Nullable Point at) {
        pointer = at;
        paint();
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void refresh() {
        if (!tab.search().equals(charted)) {
            charted = tab.search();
            from = 0;
            span = 1;
        }
        icicle = tab.search()
                .overview(Math.round(from * (double) steps()), Math.round((from + span) * (double) steps()), room());
        paint();
    }

    private void paint() {
        Point at = pointer;
        Picture chart = icicle.map(
                        known -> known.at(tab.search().player().position().number()))
                .orElse(Picture.BLANK);
        Optional<Subtree> peeked = at == null
                ? Optional.empty()
                : icicle.flatMap(known -> known.slabAt(at)).map(Icicle.Slab::subtree);
        show(
                at == null || peeked.isEmpty()
                        ? chart
                        : chart.with(Peek.of(
                                context,
                                peeked.get().entry().step(),
                                peeked.filter(Subtree::whole).map(Subtree::size),
                                at,
                                room())));
    }
}

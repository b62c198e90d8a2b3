package dfslab.desktop.pane;

import dfslab.desktop.command.Command;
import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.PictureView;
import dfslab.desktop.kit.TakesKeys;
import dfslab.desktop.kit.View;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Sketch;
import dfslab.engine.search.Path;
import dfslab.engine.solve.Place;
import dfslab.engine.text.Words;
import dfslab.teach.figure.TreeCamera;
import dfslab.teach.figure.TreeFigure;
import dfslab.teach.mode.Tab;
import dfslab.teach.scene.PaneId;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The search tree. Click a node to go there and its triangle to unfold it; drag to pan, and scroll to zoom. */
public final class TreePane extends PictureView implements View, TakesKeys {
    private static final double ZOOM_STEP = 1.15;
    private static final double LEAST_FOR_LEGEND = 480;

    /** The centre has the room to show a tree that the back row can read. */
    private static final double CENTRE_ZOOM = 1.6;

    private static final TreeFigure BLANK = new TreeFigure(Picture.BLANK, List.of());

    private final Context context;
    private final double magnification;
    private final Tab tab;
    private final Node node;
    private TreeFigure figure = BLANK;
    private @Nullable Point pointer;
    private Point grabbed = Point.ORIGIN;
    /** The path of the node under the keyboard's cursor. */
    private Path cursor = Path.EMPTY;

    public TreePane(Context context, PaneId pane) {
        super(context.kit().look());
        this.context = context;
        tab = context.tab();
        magnification = pane.takesCentre() ? CENTRE_ZOOM : 1;
        Kit kit = context.kit();
        setId(Words.of(pane));
        setAccessibleText(kit.say("pane.tree"));
        setFocusTraversable(true);
        onResize(this::refresh);
        focusVisibleProperty().subscribe(context::changed);
        setOnMouseMoved(event -> point(pointOf(event)));
        setOnMouseExited(event -> point(null));
        setOnMousePressed(event -> grabbed = pointOf(event));
        setOnMouseDragged(event -> {
            Point by = pointOf(event).minus(grabbed);
            grabbed = pointOf(event);
            pointer = null;
            tab.panes().moveCamera(camera -> camera.panned(by.times(1 / magnification)));
        });
        setOnMouseClicked(event -> {
            if (event.isStillSincePress()) {
                click(pointOf(event));
            }
        });
        setOnScroll(event -> zoom(Math.pow(ZOOM_STEP, notches(event))));
        Node whole = context.iconButton(Feather.GIT_MERGE, Command.SHOW_FULL_TREE);
        Kit.show(whole, tab.showsQuestion());
        Label legend = kit.label(kit.say("tree.legend"), "muted", "small");
        widthProperty().subscribe(width -> Kit.show(legend, width.doubleValue() > kit.px(LEAST_FOR_LEGEND)));
        node = context.pane(
                "pane.tree",
                pane,
                this,
                legend,
                kit.iconButton(Feather.ZOOM_OUT, "tree.zoom-out", () -> zoom(1 / ZOOM_STEP)),
                kit.iconButton(Feather.ZOOM_IN, "tree.zoom-in", () -> zoom(ZOOM_STEP)),
                kit.iconButton(
                        Feather.CROSSHAIR, "tree.follow", () -> tab.panes().moveCamera(camera -> TreeCamera.DEFAULT)),
                whole,
                context.iconButton(Feather.BAR_CHART_2, Command.SHOW_OVERVIEW),
                context.iconButton(
                        pane.takesCentre() ? Feather.MINIMIZE_2 : Feather.MAXIMIZE_2, Command.SHOW_BIG_TREE));
    }

    private void zoom(double factor) {
        tab.panes().moveCamera(camera -> camera.zoomed(factor));
    }

    private void point(@Nullable Point at) {
        pointer = at;
        paint();
    }

    private void click(Point point) {
        for (TreeFigure.Spot spot : figure.spots()) {
            if (spot.box().contains(point)) {
                goTo(spot);
            } else if (spot.handle().contains(point)) {
                fold(spot);
            }
        }
    }

    private void goTo(TreeFigure.Spot spot) {
        tab.playback().move(player -> player.goTo(Place.of(spot.node().step())));
    }

    private void fold(TreeFigure.Spot spot) {
        if (spot.node().isFoldable()) {
            tab.panes().moveCamera(camera -> camera.toggled(spot.node().step().path()));
        }
    }

    public TreeFigure figure() {
        return figure;
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void refresh() {
        figure = tab.search().tree(tab.camera().zoomed(magnification), room()).orElse(BLANK);
        paint();
    }

    private void paint() {
        Optional<TreeFigure.Spot> peeked = isFocusVisible()
                ? underCursor()
                : figure.spots().stream()
                        .filter(spot -> pointer != null && spot.box().contains(pointer))
                        .findFirst();
        Sketch over = new Sketch();
        peeked.ifPresent(spot -> {
            over.ring(spot.box().centre(), spot.box().width() * 0.65, Role.TEXT, 1.5);
            over.inset(
                    Peek.of(
                            context,
                            spot.node().step(),
                            spot.node().subtree(),
                            spot.box().centre().plus(4, 0),
                            room()),
                    Point.ORIGIN,
                    1);
        });
        show(new Picture(
                room().width(),
                room().height(),
                figure.picture().shapes(),
                peeked.isPresent() ? over.shapes() : List.of()));
    }

    private Optional<TreeFigure.Spot> underCursor() {
        return Stream.of(cursor, tab.view().step().path())
                .flatMap(path -> figure.spots().stream()
                        .filter(spot -> spot.node().step().path().equals(path)))
                .findFirst()
                .or(() -> figure.spots().stream().findFirst());
    }

    /** The arrows go from node to node, Enter goes to the node, and Space folds or unfolds it. */
    @Override
    public boolean take(KeyEvent key) {
        Optional<TreeFigure.Spot> at = underCursor();
        if (!isFocusVisible() || !TakesKeys.isPlain(key) || at.isEmpty()) {
            return false;
        }
        switch (key.getCode()) {
            case ENTER -> goTo(at.get());
            case SPACE -> fold(at.get());
            case LEFT, RIGHT, UP, DOWN ->
                moveCursor(at.get().box().centre(), TakesKeys.directionOf(key).orElseThrow());
            default -> {
                return false;
            }
        }
        return true;
    }

    private void moveCursor(Point from, Point direction) {
        figure.spots().stream()
                .filter(spot -> direction.x() != 0
                        ? (spot.box().centre().x() - from.x()) * direction.x() > 1
                        : Math.abs(spot.box().centre().x() - from.x()) < 1
                                && (spot.box().centre().y() - from.y()) * direction.y() > 1)
                .min(Comparator.comparingDouble(spot -> spot.box().centre().distanceTo(from)))
                .ifPresentOrElse(
                        spot -> {
                            cursor = spot.node().step().path();
                            setAccessibleText(tab.view().labels().path(cursor));
                            context.changed();
                        },
                        () -> tab.panes()
                                .moveCamera(
                                        camera -> camera.panned(new Point(-108 * direction.x(), -21 * direction.y()))));
    }
}

package dfslab.desktop.screen;

import dfslab.desktop.kit.Kit;
import dfslab.desktop.pane.Context;
import dfslab.engine.control.ProblemControls;
import dfslab.teach.mode.Tab;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;

/** The page that is being edited, as it will be presented: a small screen beside the lesson's editor. */
public final class PagePreview implements TabScreen {
    private static final double SHAPE = 16.0 / 9;
    private static final double MARGIN = 12;

    /** The views are built for one height, so that changes in steps of so many pixels. */
    private static final int GRAIN = 8;

    private final Tab tab;
    private final int height;
    private final Presentation presentation;
    private final StackPane root;

    public PagePreview(Context context, Bounds room) {
        tab = context.tab();
        height = heightIn(room);
        Kit kit = new Kit(context.kit().look().onScreen(height));
        presentation = new Presentation(new Context(kit, context.workspace(), context.actions(), tab));
        StackPane screen = Kit.named(Kit.styled(new StackPane(presentation.node()), "stage"), "page-preview");
        screen.setStyle(kit.fontSize());
        screen.setMinSize(0, 0);
        screen.setMaxSize(Math.rint(height * SHAPE), height);
        root = Kit.styled(new StackPane(screen), "preview");
        root.setMinSize(0, 0);
    }

    private static int heightIn(Bounds room) {
        double most = Math.min(room.getHeight() - 2 * MARGIN, (room.getWidth() - 2 * MARGIN) / SHAPE);
        return Math.max(20, (int) most / GRAIN) * GRAIN;
    }

    public boolean isFor(Tab other, Bounds room) {
        return tab.equals(other) && height == heightIn(room);
    }

    @Override
    public ProblemControls controls() {
        return presentation.controls();
    }

    @Override
    public void focus() {
        presentation.focus();
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public void refresh() {
        presentation.refresh();
    }

    @Override
    public void showFrame() {
        presentation.showFrame();
    }
}

package dfslab.desktop.pane;

import dfslab.desktop.kit.PictureView;
import dfslab.desktop.kit.View;
import dfslab.engine.picture.Picture;
import dfslab.engine.question.HasImages;
import dfslab.engine.search.Step;
import dfslab.teach.mode.Tab;
import dfslab.teach.scene.PaneId;
import javafx.scene.Node;

/** The path on the board beside those that count as the same. A click turns them out of it again. */
public final class ImagesPane extends PictureView implements View {
    private final Tab tab;
    private final Node node;

    public ImagesPane(Context context) {
        super(context.kit().look());
        tab = context.tab();
        setId("images");
        setAccessibleText(context.kit().say("pane.images"));
        setOnMouseClicked(event -> tab.tour().turnImages());
        node = context.pane(
                "pane.images",
                this,
                context.kit().link("images.turn", tab.tour()::turnImages),
                context.closer(PaneId.IMAGES));
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void refresh() {
        showFrame();
    }

    @Override
    public void showFrame() {
        Step step = tab.view().step();
        // Other steps have brief animations of their own, which are not meant for this.
        double fraction = step.kind() == Step.Kind.FOUND ? tab.motion().fraction() : 1;
        show(
                tab.view().drawing() instanceof HasImages drawing
                        ? drawing.images(step.call().path(), fraction)
                        : Picture.BLANK);
    }
}

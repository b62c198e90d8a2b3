package dfslab.ui.pane;

import dfslab.model.tab.Tab;
import dfslab.picture.Picture;
import dfslab.scene.PaneId;
import dfslab.search.Step;
import dfslab.ui.kit.PictureView;
import dfslab.ui.kit.View;
import javafx.scene.Node;

/** The path on the board beside those that count as the same. A click turns them out of it again. */
final class ImagesPane extends PictureView implements View {
    private final Tab tab;
    private final Node node;

    ImagesPane(Context context) {
        super(context.kit().look());
        tab = context.tab();
        setId("images");
        setAccessibleText(context.kit().say("pane.images"));
        setOnMouseClicked(event -> tab.tour().turnImages());
        node = context.pane(
                "pane.images", PaneId.IMAGES, this, context.kit().link("images.turn", tab.tour()::turnImages));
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
        Step step = tab.activity().step();
        // Other steps have brief animations of their own, which are not meant for this.
        show(tab.drawing()
                .images(
                        step.call().path(),
                        step.kind() == Step.Kind.FOUND ? tab.motion().fraction() : 1)
                .orElse(Picture.BLANK));
    }
}

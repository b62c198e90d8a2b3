package dfslab.desktop.transport;

import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.PictureView;
import dfslab.desktop.kit.View;
import dfslab.desktop.pane.Context;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Sketch;
import dfslab.teach.figure.Still;
import dfslab.teach.mode.Activity;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** The one sentence about what just happened. It is a real control, so that screen readers can read it. */
public final class SentenceBar implements View {
    private final Context context;
    private final PictureView mark;
    private final Label sentence;
    private final Optional<LongWaitBar> longWait;
    private final HBox bar;

    public SentenceBar(Context context) {
        this.context = context;
        Kit kit = context.kit();
        mark = new PictureView(kit.look());
        mark.setMinSize(kit.px(14), kit.px(14));
        mark.setMaxSize(kit.px(14), kit.px(14));
        sentence = Kit.named(kit.label("", "sentence"), "sentence");
        sentence.setWrapText(true);
        // A fixed size keeps a new sentence from moving the board, or laying out the whole window again.
        sentence.setPrefSize(0, 0);
        sentence.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        HBox.setHgrow(sentence, Priority.ALWAYS);
        longWait = Optional.of(context).filter(any -> !kit.look().presenting()).map(LongWaitBar::new);
        bar = Kit.styled(kit.row(10, mark, sentence), "sentence-bar");
        longWait.ifPresent(offer -> bar.getChildren().add(offer.node()));
        bar.setMinHeight(kit.px(kit.look().presenting() ? 42 : 46));
    }

    @Override
    public Node node() {
        return bar;
    }

    @Override
    public void refresh() {
        Activity activity = context.tab().activity();
        sentence.setText(context.kit().say(activity.sentence()));
        longWait.ifPresent(View::refresh);
        Sketch sketch = new Sketch();
        Still.mark(sketch, activity.tone(), new Point(7, 7), 6);
        mark.show(sketch.picture(14, 14));
    }
}

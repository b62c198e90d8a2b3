package dfslab.ui.pane;

import dfslab.figure.Still;
import dfslab.picture.Point;
import dfslab.picture.Sketch;
import dfslab.scene.Mode;
import dfslab.search.Step;
import dfslab.teach.Prediction;
import dfslab.text.Message;
import dfslab.ui.Context;
import dfslab.ui.kit.Kit;
import dfslab.ui.kit.PictureView;
import dfslab.ui.kit.View;
import dfslab.ui.model.TabModel;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The one sentence about what just happened. It is a real control, so that screen readers can read it. */
public final class SentenceBar implements View {
    private final Context context;
    private final PictureView mark;
    private final Label sentence;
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
        bar = Kit.styled(kit.row(10, mark, sentence), "sentence-bar");
        VBox.setMargin(bar, new Insets(0, kit.px(16), kit.px(8), kit.px(16)));
    }

    @Override
    public Node node() {
        return bar;
    }

    @Override
    public void refresh() {
        TabModel tab = context.tab();
        Optional<Prediction.Feedback> feedback =
                tab.mode() == Mode.PREDICT ? tab.quiz().feedback() : Optional.empty();
        sentence.setText(
                context.kit().say(feedback.map(Prediction.Feedback::sentence).orElseGet(this::plainSentence)));
        bar.setMinHeight(context.kit().px(tab.mode() == Mode.WATCH ? 46 : 62));
        Sketch sketch = new Sketch();
        Step.Kind kind = feedback.map(given -> given.right() ? Step.Kind.FOUND : Step.Kind.REFUSE)
                .orElse(tab.step().kind());
        Still.mark(sketch, kind, new Point(7, 7), 6);
        mark.show(sketch.picture(14, 14));
    }

    private Message plainSentence() {
        TabModel tab = context.tab();
        return tab.mode() == Mode.PREDICT && tab.step().kind() == Step.Kind.READY
                ? Message.of("predict.begin")
                : tab.sentence();
    }
}

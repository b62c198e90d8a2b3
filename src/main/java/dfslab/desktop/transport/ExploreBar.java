package dfslab.desktop.transport;

import dfslab.desktop.command.Command;
import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.View;
import dfslab.desktop.pane.Context;
import dfslab.teach.mode.Exploring;
import dfslab.teach.player.Gauge;
import dfslab.teach.player.Player;
import dfslab.teach.player.SpeedScale;
import java.math.BigInteger;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Under the board in Explore: one sentence, and the controls that move from solution to solution. */
public final class ExploreBar implements View {
    private final Context context;
    private final Label sentence;
    private final Button toRest;
    private final PlayControls controls;
    private final Slider slider = Kit.named(new Slider(0, 1, 0), "solutions");
    private final HBox bar;
    private final VBox box;
    private boolean refreshing;

    public ExploreBar(Context context) {
        this.context = context;
        Kit kit = context.kit();
        sentence = Kit.named(kit.label("", "sentence", "explore-sentence"), "sentence");
        sentence.setWrapText(true);
        // A fixed size keeps a new sentence from moving the board.
        sentence.setPrefSize(0, kit.px(48));
        sentence.setMinHeight(kit.px(48));
        sentence.setMaxWidth(Double.MAX_VALUE);
        controls = new PlayControls(context, SpeedScale.SOLUTIONS, 42);
        controls.speed().setPrefWidth(kit.px(150));
        toRest = kit.iconButton(
                Feather.ROTATE_CCW, "explore.to-rest", () -> context.actions().run(Command.RESTART));
        slider.setAccessibleText(kit.say("explore.slider"));
        slider.setBlockIncrement(1);
        slider.setMinWidth(kit.px(40));
        slider.valueProperty().subscribe(this::slide);
        HBox.setHgrow(slider, Priority.ALWAYS);
        bar = Kit.styled(
                kit.row(
                        8,
                        toRest,
                        kit.iconButton(
                                Feather.CHEVRON_LEFT,
                                "explore.previous",
                                () -> context.actions().run(Command.STEP_BACK)),
                        controls.play(),
                        kit.iconButton(
                                Feather.CHEVRON_RIGHT,
                                "explore.next",
                                () -> context.actions().run(Command.STEP)),
                        slider,
                        controls.speed(),
                        context.button(Command.FIND_ALL)),
                "transport",
                "roomy");
        bar.setMinWidth(0);
        // Plain DFS has one result, which Play draws.
        if (!context.tab().question().backtracks()) {
            bar.getChildren().retainAll(toRest, controls.play());
            bar.setAlignment(Pos.CENTER);
        }
        box = new VBox(sentence, bar);
    }

    private Gauge gauge() {
        return new Gauge(context.tab().search().results().size());
    }

    private void slide() {
        BigInteger number = gauge().numberAt(slider.getValue());
        context.tab()
                .activity(Exploring.class)
                .filter(exploring -> !refreshing && !exploring.current().equals(number))
                .ifPresent(exploring -> exploring.show(number));
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void refresh() {
        Exploring exploring = context.tab().activity(Exploring.class).orElseThrow();
        sentence.setText(context.kit().say(exploring.sentence()));
        controls.refresh();
        bar.setDisable(exploring.hasNone() && !exploring.isMoving());
        toRest.setDisable(exploring.current().signum() == 0);
        refreshing = true;
        slider.setMax(Math.max(1, gauge().max()));
        slider.setDisable(gauge().max() == 0);
        if (!slider.isValueChanging() && exploring.search().player().motion() != Player.Motion.SEEKING) {
            slider.setValue(gauge().valueOf(exploring.current()));
        }
        refreshing = false;
    }
}

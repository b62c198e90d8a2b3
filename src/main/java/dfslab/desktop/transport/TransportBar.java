package dfslab.desktop.transport;

import dfslab.desktop.command.Command;
import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.PictureView;
import dfslab.desktop.kit.View;
import dfslab.desktop.model.code.Reviewing;
import dfslab.desktop.pane.Context;
import dfslab.engine.solve.Place;
import dfslab.teach.figure.Timeline;
import dfslab.teach.mode.Tab;
import dfslab.teach.player.SpeedScale;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;

/** The buttons that move through the search, the timeline, and the speed. */
public final class TransportBar implements View {

    private final Tab tab;

    private final PlayControls controls;
    private final PictureView track;

    private final HBox bar;
    private final List<Node> optional;
    private Timeline timeline = new Timeline(0, List.of());

    public TransportBar(Context context) {

        tab = context.tab();
        Kit kit = context.kit();
        controls = new PlayControls(context, SpeedScale.STEPS, 34);
        track = Kit.named(new PictureView(kit.look()), "timeline");
        track.setAccessibleText(kit.say("timeline.name"));
        track.setMinSize(kit.px(40), kit.px(38));
        track.onResize(this::drawTrack);
        track.setOnMousePressed(this::scrub);
        track.setOnMouseDragged(this::scrub);
        HBox.setHgrow(track, Priority.ALWAYS);

        optional = List.of(
                context.iconButton(Feather.ROTATE_CCW, Command.RESTART),
                context.iconButton(Feather.CORNER_RIGHT_DOWN, Command.STEP_OVER),
                context.iconButton(Feather.CORNER_LEFT_UP, Command.STEP_OUT));
        bar = Kit.styled(
                kit.row(
                        1,
                        optional.get(0),
                        Kit.styled(context.iconButton(Feather.CHEVRONS_LEFT, Command.PREVIOUS_SOLUTION), "to-solution"),
                        context.iconButton(Feather.CHEVRON_LEFT, Command.STEP_BACK),
                        controls.play(),
                        context.iconButton(Feather.CHEVRON_RIGHT, Command.STEP),
                        Kit.styled(context.iconButton(Feather.CHEVRONS_RIGHT, Command.NEXT_SOLUTION), "to-solution"),
                        optional.get(1),
                        optional.get(2),
                        track,
                        controls.speed(),
                        Kit.styled(context.button(Command.FIND_ALL), "small")),
                "transport");
        bar.setMinWidth(0);
        // A narrow bar keeps its room for the timeline.
        bar.widthProperty().subscribe(width -> {
            boolean wide = width.doubleValue() > kit.px(600);
            optional.forEach(button -> Kit.show(button, wide));
            controls.speed().setPrefWidth(kit.px(wide ? 132 : 108));
        });
    }

    private void scrub(MouseEvent event) {
        long step = timeline.stepAt(track.pointOf(event).x(), track.room().width());
        tab.playback().move(player -> player.goTo(new Place.AtStep(step)));
    }

    @Override
    public Node node() {
        return bar;
    }

    @Override
    public void refresh() {
        bar.setDisable(
                tab.activity(Reviewing.class).filter(mine -> !mine.hasCalls()).isPresent());
        controls.refresh();
        timeline = tab.search().timeline();
        drawTrack();
    }

    private void drawTrack() {
        track.show(timeline.picture(
                tab.search().player().position().number(),
                tab.search().census().coverage().isWhole(),
                track.room().width(),
                track.room().height()));
    }
}

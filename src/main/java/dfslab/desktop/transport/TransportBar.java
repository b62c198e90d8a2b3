package dfslab.desktop.transport;

import dfslab.desktop.command.Command;
import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.PictureView;
import dfslab.desktop.kit.View;
import dfslab.desktop.model.code.Reviewing;
import dfslab.desktop.pane.Context;
import dfslab.engine.solve.Place;
import dfslab.teach.figure.Timeline;
import dfslab.teach.mode.Stepping;
import dfslab.teach.mode.Tab;
import dfslab.teach.player.SpeedScale;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;

/** The buttons that move through the search, the timeline, and the speed. */
public final class TransportBar implements View {

    private final Kit kit;
    private final Tab tab;

    private final PlayControls controls;
    private final PictureView track;

    private final HBox bar;
    private final Hyperlink place;
    private final Node next;
    private final Node findAll;
    private Timeline timeline = new Timeline(0, List.of());

    public TransportBar(Context context) {

        tab = context.tab();
        kit = context.kit();
        controls = new PlayControls(context, SpeedScale.STEPS, 38);
        track = Kit.named(new PictureView(kit.look()), "timeline");
        track.setAccessibleText(kit.say("timeline.name"));
        track.setMinSize(kit.px(40), kit.px(38));
        track.onResize(this::drawTrack);
        track.setOnMousePressed(this::scrub);
        track.setOnMouseDragged(this::scrub);
        HBox.setHgrow(track, Priority.ALWAYS);

        place = Kit.named(
                context.showKeys(
                        kit.link(
                                Command.GO_TO_STEP.messageKey(),
                                () -> context.actions().run(Command.GO_TO_STEP)),
                        context.actions().of(Command.GO_TO_STEP)),
                "step");
        // A width that followed the number would lay the bar out again at every step.
        place.setPrefWidth(kit.px(190));
        place.setAlignment(Pos.CENTER);
        next = Kit.styled(context.iconButton(Feather.CHEVRONS_RIGHT, Command.NEXT_SOLUTION), "to-solution");
        findAll = context.button(Command.FIND_ALL);
        Kit.whole(controls.speed()).setPrefWidth(kit.px(136));
        bar = Kit.styled(kit.row(4, controls.stepping(), next, track, place, controls.speed(), findAll), "transport");
        bar.setMinWidth(0);
        // A narrow bar keeps its room for the timeline.
        bar.widthProperty()
                .subscribe(width -> Kit.show(place, width.doubleValue() == 0 || width.doubleValue() > kit.px(700)));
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
        place.setText(tab.activity(Stepping.class)
                .map(Stepping::stepNumber)
                .map(kit::say)
                .orElse(""));
        Stream.of(next, findAll)
                .forEach(button -> Kit.show(button, tab.view().subject().backtracks()));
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

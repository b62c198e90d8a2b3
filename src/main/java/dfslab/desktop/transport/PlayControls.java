package dfslab.desktop.transport;

import dfslab.desktop.command.Command;
import dfslab.desktop.kit.Choice;
import dfslab.desktop.kit.Kit;
import dfslab.desktop.pane.Context;
import dfslab.teach.mode.Tab;
import dfslab.teach.player.Speed;
import dfslab.teach.player.SpeedScale;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The Play button and the speed, which Explore and Watch share. */
public final class PlayControls {
    private final Context context;
    private final Tab tab;
    private final FontIcon playIcon;
    private final FontIcon pauseIcon;
    private final Button play;
    private final Choice<Speed> speed;

    public PlayControls(Context context, SpeedScale scale, double size) {
        this.context = context;
        tab = context.tab();
        Kit kit = context.kit();
        playIcon = kit.icon(Feather.PLAY, size / 2);
        playIcon.setTranslateX(kit.px(size / 28));
        pauseIcon = kit.icon(Feather.PAUSE, size / 2);
        play = context.iconButton(Feather.PLAY, Command.PLAY);
        // Both icons stay in the scene: one that is swapped in is styled a frame late, and that frame waits for the
        // renderer.
        play.setGraphic(new StackPane(playIcon, pauseIcon));
        play.getStyleClass().setAll("button", "accent", "play");
        play.setMinSize(kit.px(size), kit.px(size));
        play.setMaxSize(kit.px(size), kit.px(size));
        speed = Kit.named(
                Kit.styled(new Choice<>(each -> kit.say(scale.title(each)), tab.playback()::setSpeed), "quiet"),
                "speed");
        speed.setAccessibleText(kit.say("speed.name"));
    }

    public Button play() {
        return play;
    }

    /** Restart, back, Play and forward. */
    Node stepping() {
        return Kit.whole(context.kit()
                .row(
                        4,
                        context.iconButton(Feather.ROTATE_CCW, Command.RESTART),
                        context.iconButton(Feather.CHEVRON_LEFT, Command.STEP_BACK),
                        play,
                        context.iconButton(Feather.CHEVRON_RIGHT, Command.STEP)));
    }

    Choice<Speed> speed() {
        return speed;
    }

    public void refreshButton() {
        playIcon.setVisible(!tab.activity().isMoving());
        pauseIcon.setVisible(tab.activity().isMoving());
    }

    void refresh() {
        refreshButton();
        speed.show(tab.playback().scale().speeds(), tab.playback().speed());
    }
}

package dfslab.ui.window;

import dfslab.picture.Theme;
import dfslab.scene.PaneId;
import dfslab.text.Assets;
import dfslab.text.Language;
import dfslab.text.Message;
import dfslab.ui.Actions;
import dfslab.ui.Command;
import dfslab.ui.dialog.Prompts;
import dfslab.ui.kit.Kit;
import dfslab.ui.model.Look;
import dfslab.ui.model.Workspace;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import javafx.scene.control.Label;

/** The commands that change what the window shows, and its help. */
record ViewCommands(MainWindow window, Workspace workspace, Actions actions) {
    void register() {
        List<Command> tabs = List.of(Command.TAB_1, Command.TAB_2, Command.TAB_3);
        tabs.forEach(command -> actions.onSwitch(
                command,
                () -> workspace.select(tabs.indexOf(command)),
                () -> workspace.selected() == tabs.indexOf(command)));
        for (PaneId pane : PaneId.values()) {
            actions.onSwitch(
                    Command.showing(pane), () -> workspace.toggle(pane), () -> workspace.shows(workspace.tab(), pane));
        }
        onLook(Command.PRESENT, look -> look.withPresenting(!look.presenting()), Look::presenting);
        onLook(
                Command.DARK,
                look -> look.withTheme(look.theme() == Theme.DARK ? Theme.LIGHT : Theme.DARK),
                look -> look.theme() == Theme.DARK);
        onLook(Command.ANIMATION, look -> look.withAnimation(!look.animated()), Look::animated);
        actions.on(
                Command.LANGUAGE,
                () -> change(look ->
                        look.withLanguage(look.language() == Language.CHINESE ? Language.ENGLISH : Language.CHINESE)));
        actions.on(Command.ZOOM_IN, () -> change(look -> look.zoomed(1)), this::hasRoomToZoom);
        actions.on(Command.ZOOM_OUT, () -> change(look -> look.zoomed(-1)));
        actions.on(Command.ZOOM_RESET, () -> change(look -> look.withZoom(100)));
        actions.on(Command.ABOUT_PROBLEM, window::showAbout);
        actions.on(Command.KEYS, () -> inform(Command.KEYS, Message.of("help.keys")));
        actions.on(Command.ABOUT, () -> inform(Command.ABOUT, Message.of("help.about", Assets.version())));
    }

    /** The side panel and the board must still fit. */
    private boolean hasRoomToZoom() {
        double scale = workspace.look().zoomed(1).scale();
        return window.stage().getScene().getWidth() >= 680 * scale
                && window.stage().getScene().getHeight() >= 420 * scale;
    }

    private void onLook(Command command, UnaryOperator<Look> toggle, Predicate<Look> on) {
        actions.onSwitch(command, () -> change(toggle), () -> on.test(workspace.look()));
    }

    private void change(UnaryOperator<Look> how) {
        workspace.setLook(how.apply(workspace.look()));
    }

    private void inform(Command command, Message text) {
        Kit kit = window.kit();
        Label label = kit.paragraph(kit.say(text));
        label.setPrefWidth(kit.px(480));
        Prompts.inform(kit, window.root(), kit.say(command.messageKey()), label);
    }
}

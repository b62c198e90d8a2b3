package dfslab.ui.window;

import dfslab.model.Look;
import dfslab.model.Workspace;
import dfslab.model.tab.Tab;
import dfslab.picture.Theme;
import dfslab.scene.PaneId;
import dfslab.search.Path;
import dfslab.text.Assets;
import dfslab.text.Language;
import dfslab.text.Message;
import dfslab.ui.command.Action;
import dfslab.ui.command.Actions;
import dfslab.ui.command.Command;
import dfslab.ui.command.MenuId;
import dfslab.ui.dialog.Prompts;
import dfslab.ui.kit.Kit;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCombination;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** The commands that change what the window shows, and its help. */
record ViewCommands(MainWindow window, Workspace workspace, Actions actions) {
    void register() {
        List<Action> tabs = workspace.tabs().all().stream().map(this::selecting).toList();
        actions.addGroup(MenuId.VIEW, () -> tabs);
        for (PaneId pane : PaneId.values()) {
            actions.onSwitch(
                    Command.showing(pane),
                    () -> workspace.toggle(pane),
                    () -> workspace.shows(pane),
                    () -> workspace.tab().showsMyCode()
                            ? workspace.tab().activity().offers(pane)
                            : switch (pane) {
                                case PRUNING -> isPresenting();
                                case IMAGES ->
                                    workspace
                                            .tab()
                                            .drawing()
                                            .images(Path.EMPTY, 1)
                                            .isPresent();
                                case OVERVIEW -> !workspace.tab().hidesAnswers();
                                default -> true;
                            });
        }
        onLook(Command.PRESENT, look -> look.onScreen(look.presenting() ? 0 : screenHeight()), Look::presenting);
        onLook(
                Command.DARK,
                look -> look.withTheme(look.theme() == Theme.DARK ? Theme.LIGHT : Theme.DARK),
                look -> look.theme() == Theme.DARK);
        onLook(Command.ANIMATION, look -> look.withAnimation(!look.animated()), Look::animated);
        actions.on(
                Command.LANGUAGE,
                () -> change(look ->
                        look.withLanguage(look.language() == Language.CHINESE ? Language.ENGLISH : Language.CHINESE)));
        actions.on(Command.ZOOM_IN, () -> change(look -> look.zoomed(1)), () -> !isPresenting() && hasRoomToZoom());
        actions.on(Command.ZOOM_OUT, () -> change(look -> look.zoomed(-1)), () -> !isPresenting());
        actions.on(Command.ZOOM_RESET, () -> change(look -> look.withZoom(100)), () -> !isPresenting());
        actions.on(Command.ABOUT_PROBLEM, window::showAbout);
        actions.on(Command.KEYS, () -> inform(Command.KEYS, Message.of("help.keys")));
        actions.on(Command.ABOUT, () -> inform(Command.ABOUT, Message.of("help.about", Assets.version())));
    }

    private boolean isPresenting() {
        return workspace.preferences().look().presenting();
    }

    /** Of the screen that has the middle of the window. */
    private int screenHeight() {
        Stage stage = window.stage();
        return (int) Screen.getScreensForRectangle(
                        stage.getX() + stage.getWidth() / 2, stage.getY() + stage.getHeight() / 2, 1, 1)
                .stream()
                .findFirst()
                .orElse(Screen.getPrimary())
                .getBounds()
                .getHeight();
    }

    private Action selecting(Tab tab) {
        return new Action(
                tab.question().type().title(),
                KeyCombination.keyCombination(
                        "Shortcut+" + (workspace.tabs().all().indexOf(tab) + 1)),
                () -> workspace.tabs().select(tab),
                () -> true,
                Optional.of(() -> tab.equals(workspace.tab())));
    }

    /** The side panel and the board must still fit. */
    private boolean hasRoomToZoom() {
        double scale = workspace.preferences().look().zoomed(1).scale();
        return window.stage().getScene().getWidth() >= 680 * scale
                && window.stage().getScene().getHeight() >= 420 * scale;
    }

    private void onLook(Command command, UnaryOperator<Look> toggle, Predicate<Look> on) {
        actions.onSwitch(
                command,
                () -> change(toggle),
                () -> on.test(workspace.preferences().look()));
    }

    private void change(UnaryOperator<Look> how) {
        workspace.preferences().changeLook(how);
    }

    private void inform(Command command, Message text) {
        Kit kit = window.kit();
        Label label = kit.paragraph(kit.say(text));
        label.setPrefWidth(kit.px(480));
        Prompts.inform(kit, window.root(), kit.say(command.messageKey()), label);
    }
}

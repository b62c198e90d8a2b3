package dfslab.desktop.window;

import dfslab.desktop.command.Actions;
import dfslab.desktop.command.Command;
import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.View;
import dfslab.desktop.model.Workspace;
import dfslab.engine.text.Words;
import dfslab.teach.scene.Mode;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** The row of tabs, with the modes and export. */
final class Header implements View {

    private final Workspace workspace;
    private final TabRow tabs;
    private final Map<Mode, ToggleButton> modes = new EnumMap<>(Mode.class);
    private final ToggleButton myCode;

    private final HBox bar;

    Header(Kit kit, Workspace workspace, Actions actions) {

        this.workspace = workspace;
        tabs = new TabRow(kit, workspace.tabs(), workspace.code()::emptyTab);
        for (Mode mode : Mode.values()) {
            Command command = Command.entering(mode);
            ToggleButton button =
                    kit.toggle("mode-" + Words.of(mode), kit.say(command.messageKey()), () -> actions.run(command));
            button.setMinWidth(kit.px(72));
            modes.put(mode, button);
        }
        myCode = Kit.whole(
                kit.toggle("mode-my-code", kit.say(Command.MY_CODE.messageKey()), () -> actions.run(Command.MY_CODE)));
        Button export = kit.button(Command.EXPORT.messageKey(), () -> actions.run(Command.EXPORT));
        bar = Kit.styled(
                kit.row(
                        8,
                        tabs.node(),
                        kit.segments(Stream.concat(modes.values().stream(), Stream.of(myCode))
                                .toArray(ToggleButton[]::new)),
                        export),
                "header");
        bar.setMinWidth(0);
        HBox.setHgrow(tabs.node(), Priority.ALWAYS);
    }

    @Override
    public Node node() {
        return bar;
    }

    @Override
    public void refresh() {

        tabs.refresh();
        modes.forEach((mode, button) -> button.setSelected(workspace.tab().isIn(mode)));
        // A program's own tab has no modes. Their buttons keep their room, so that the others do not move.
        modes.values().forEach(button -> button.setDisable(workspace.tab().isDedicated()));
        myCode.setSelected(!workspace.tab().showsQuestion());
    }
}

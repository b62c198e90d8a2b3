package dfslab.desktop.window;

import dfslab.desktop.command.Actions;
import dfslab.desktop.command.Command;
import dfslab.desktop.dialog.Prompts;
import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.View;
import dfslab.desktop.model.Workspace;
import dfslab.engine.problem.Problem;
import dfslab.engine.text.Words;
import dfslab.teach.mode.Exploring;
import dfslab.teach.scene.Mode;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;

/** The row of tabs, with the modes and export. In Explore, the link to the rules is beside the question instead. */
final class Header implements View {
    /** The modes, the link to the rules and Export need about this width. */
    private static final double ROOM_FOR_THE_REST = 560;

    private final Kit kit;
    private final Workspace workspace;
    private final TabRow tabs;
    private final Map<Mode, ToggleButton> modes = new EnumMap<>(Mode.class);
    private final ToggleButton myCode;
    private final Hyperlink about;
    private final Button export;
    private final HBox bar;

    Header(Kit kit, Workspace workspace, Actions actions) {
        this.kit = kit;
        this.workspace = workspace;
        tabs = new TabRow(kit, workspace.tabs());
        for (Mode mode : Mode.values()) {
            Command command = Command.entering(mode);
            ToggleButton button =
                    kit.toggle("mode-" + Words.of(mode), kit.say(command.messageKey()), () -> actions.run(command));
            button.setMinWidth(kit.px(72));
            modes.put(mode, button);
        }
        myCode = Kit.whole(
                kit.toggle("mode-my-code", kit.say(Command.MY_CODE.messageKey()), () -> actions.run(Command.MY_CODE)));
        about = kit.link(Command.ABOUT_PROBLEM.messageKey(), () -> actions.run(Command.ABOUT_PROBLEM));
        about.setMinWidth(0);
        export = kit.button(Command.EXPORT.messageKey(), () -> actions.run(Command.EXPORT));
        bar = Kit.styled(
                kit.row(
                        12,
                        tabs.node(),
                        Kit.spacer(),
                        about,
                        kit.segments(Stream.concat(modes.values().stream(), Stream.of(myCode))
                                .toArray(ToggleButton[]::new)),
                        export),
                "header");
        bar.setMinWidth(0);
    }

    /** Shows the card under its link or, where there is no header, in a dialog. */
    void showAbout(Kit kit, Node owner) {
        Problem problem = workspace.tab().problem();
        VBox card = Kit.styled(
                kit.column(
                        8,
                        kit.label(kit.say(problem.title()), "title"),
                        Kit.named(kit.paragraph(kit.say(problem.about())), "about-text")),
                "card-text");
        card.setPrefWidth(kit.px(440));
        Optional<Node> link = Stream.of(about, owner.lookup("#rules"))
                .filter(node -> node != null && node.getScene() != null && node.isVisible())
                .findFirst();
        if (link.isEmpty()) {
            Prompts.inform(kit, owner, about.getText(), card);
            return;
        }
        PopOver popOver = kit.popOver(card);
        popOver.setArrowLocation(
                link.get().equals(about) ? PopOver.ArrowLocation.TOP_CENTER : PopOver.ArrowLocation.LEFT_TOP);
        popOver.show(link.get());
    }

    @Override
    public Node node() {
        return bar;
    }

    @Override
    public void refresh() {
        boolean wide = bar.getWidth() == 0 || bar.getWidth() > tabs.node().prefWidth(-1) + kit.px(ROOM_FOR_THE_REST);
        Kit.show(export, wide);
        Kit.show(about, wide && !(workspace.tab().activity() instanceof Exploring));
        tabs.refresh();
        modes.forEach((mode, button) -> button.setSelected(workspace.tab().isIn(mode)));
        // A tab with no judge has no My code. Its button keeps its room, so that the others do not move.
        myCode.setDisable(workspace.code().current().isEmpty());
        myCode.setSelected(!workspace.tab().showsQuestion());
    }
}

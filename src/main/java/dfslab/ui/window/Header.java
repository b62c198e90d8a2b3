package dfslab.ui.window;

import dfslab.model.Workspace;
import dfslab.model.tab.Exploring;
import dfslab.model.tab.Tab;
import dfslab.puzzle.PuzzleType;
import dfslab.scene.Mode;
import dfslab.text.Words;
import dfslab.ui.command.Actions;
import dfslab.ui.command.Command;
import dfslab.ui.dialog.Prompts;
import dfslab.ui.kit.Kit;
import dfslab.ui.kit.View;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;

/** The row of tabs, with the modes and export. In Explore, the link to the rules is beside the question instead. */
final class Header implements View {
    private final Kit kit;
    private final Workspace workspace;
    private final List<ToggleButton> tabs = new ArrayList<>();
    private final Map<Mode, ToggleButton> modes = new EnumMap<>(Mode.class);
    private final ToggleButton myCode;
    private final Hyperlink about;
    private final Button export;
    private final HBox bar;

    Header(Kit kit, Workspace workspace, Actions actions) {
        this.kit = kit;
        this.workspace = workspace;
        HBox tabRow = new HBox();
        for (Tab tab : workspace.tabs().all()) {
            ToggleButton button = Kit.whole(kit.toggle(
                    "tab-" + tab.question().type().id(),
                    kit.say(tab.question().type().title()),
                    () -> workspace.tabs().select(tab)));
            button.getStyleClass().setAll("tab-button");
            button.setAccessibleRole(AccessibleRole.TAB_ITEM);
            button.setMaxHeight(Double.MAX_VALUE);
            tabs.add(button);
        }
        tabRow.getChildren().addAll(tabs);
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
                        tabRow,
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
        PuzzleType puzzle = workspace.tab().question().type();
        VBox card = Kit.styled(
                kit.column(
                        8,
                        kit.label(kit.say(puzzle.title()), "title"),
                        Kit.named(kit.paragraph(kit.say(puzzle.about())), "about-text")),
                "card-text");
        card.setPrefWidth(kit.px(440));
        Optional<Node> link = Stream.of(about, owner.lookup("#rules"))
                .filter(node -> node != null && node.getScene() != null && node.isVisible())
                .findFirst();
        if (link.isEmpty()) {
            Prompts.inform(kit, owner, about.getText(), card);
            return;
        }
        PopOver popOver = new PopOver(card);
        popOver.getRoot().getStylesheets().addAll(kit.stylesheets());
        popOver.setDetachable(false);
        popOver.setAnimated(false);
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
        boolean wide = bar.getWidth() == 0 || bar.getWidth() > kit.px(900);
        Kit.show(export, wide);
        Kit.show(about, wide && !(workspace.tab().activity() instanceof Exploring));
        for (int index = 0; index < tabs.size(); index++) {
            tabs.get(index).setSelected(workspace.tabs().all().get(index).equals(workspace.tab()));
        }
        modes.forEach((mode, button) -> button.setSelected(workspace.tab().isIn(mode)));
        myCode.setSelected(workspace.tab().showsMyCode());
    }
}

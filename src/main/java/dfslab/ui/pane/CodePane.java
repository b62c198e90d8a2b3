package dfslab.ui.pane;

import dfslab.figure.CodeFigure;
import dfslab.model.tab.Tab;
import dfslab.model.tab.Watching;
import dfslab.picture.Picture;
import dfslab.program.CodeLanguage;
import dfslab.program.Listing;
import dfslab.scene.PaneId;
import dfslab.ui.command.Command;
import dfslab.ui.kit.CellsView;
import dfslab.ui.kit.Choice;
import dfslab.ui.kit.Kit;
import dfslab.ui.kit.Rows;
import dfslab.ui.kit.View;
import java.util.List;
import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;

/** The textbook solver with the current line lit. Choosing a line sets a breakpoint or, in a mystery, accuses it. */
public final class CodePane implements View, Rows {
    private final Context context;
    private final Tab tab;
    private final Choice<CodeLanguage> language;
    private final CellsView lines;
    private final Node node;

    public CodePane(Context context) {
        this.context = context;
        tab = context.tab();
        Kit kit = context.kit();
        language = Kit.named(
                Kit.styled(new Choice<>(CodeLanguage::title, context.workspace().preferences()::setCode), "quiet"),
                "code-language");
        language.setAccessibleText(kit.say("code.language"));
        lines = new CellsView(kit, this, "code", kit.say("pane.code"));
        node = context.pane(
                "pane.code", PaneId.CODE, lines, language, context.iconButton(Feather.COPY, Command.COPY_PROGRAM));
    }

    private Listing listing() {
        return tab.listing(context.workspace().preferences().code());
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void refresh() {
        language.show(
                List.of(CodeLanguage.values()),
                context.workspace().preferences().code());
        lines.refresh();
    }

    @Override
    public int rowCount() {
        return listing().lines().size();
    }

    @Override
    public int currentRow() {
        return listing().lineOf(tab.activity().step());
    }

    @Override
    public double height(double width) {
        return CodeFigure.LINE_HEIGHT;
    }

    @Override
    public Picture picture(int index, double width) {
        boolean breakpoint = tab.playback()
                .breakpoints()
                .events()
                .contains(listing().lines().get(index).event());
        return CodeFigure.line(
                listing(),
                index,
                index == currentRow(),
                breakpoint,
                width,
                context.kit().look().language());
    }

    @Override
    public String describe(int index) {
        return (index + 1) + ": " + listing().lines().get(index).text();
    }

    @Override
    public void activate(int index) {
        if (tab.bugHunt().isMystery() && tab.activity() instanceof Watching) {
            tab.bugHunt().accuse(listing(), index);
            return;
        }
        tab.playback()
                .setBreakpoints(tab.playback().breakpoints().toggled(listing().eventFrom(index)));
    }
}

package dfslab.desktop.pane;

import dfslab.desktop.command.Command;
import dfslab.desktop.kit.CellsView;
import dfslab.desktop.kit.Choice;
import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.Rows;
import dfslab.desktop.kit.View;
import dfslab.engine.listing.CodeLanguage;
import dfslab.engine.picture.Box;
import dfslab.engine.picture.Picture;
import dfslab.teach.figure.CodeFigure;
import dfslab.teach.figure.CodeView;
import dfslab.teach.mode.Tab;
import dfslab.teach.scene.PaneId;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;

/** The code of the search, with the current line lit. Choosing a line sets a breakpoint or, in a mystery, accuses it. */
public final class CodePane implements View, Rows {
    private static final int ROWS_AROUND_A_PROGRAMS_LINE = 5;

    private final Context context;
    private final Tab tab;
    private final Choice<CodeLanguage> language;
    private final CellsView lines;
    private final Node node;
    private Optional<CodeView> code = Optional.empty();
    private List<CodeView.Row> rows = List.of();
    private double width;

    public CodePane(Context context) {
        this.context = context;
        tab = context.tab();
        Kit kit = context.kit();
        language = Kit.named(
                Kit.styled(new Choice<>(CodeLanguage::title, context.workspace().preferences()::setCode), "quiet"),
                "code-language");
        language.setAccessibleText(kit.say("code.language"));
        lines = new CellsView(kit, this, "code", kit.say("pane.code"));
        node = tab.showsQuestion()
                ? context.pane(
                        "pane.code",
                        PaneId.CODE,
                        lines,
                        language,
                        context.iconButton(Feather.COPY, Command.COPY_PROGRAM))
                : context.pane("code.pane", PaneId.CODE, lines);
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void refresh() {
        CodeLanguage chosen = context.workspace().preferences().code();
        language.show(List.of(CodeLanguage.values()), chosen);
        Optional<CodeView> shown = tab.view().code(chosen);
        if (!shown.equals(code)) {
            code = shown;
            breakLines();
        }
        lines.refresh();
    }

    private void breakLines() {

        rows = code.map(shown -> shown.rows(width, context.kit().look().language()))
                .orElse(List.of());
    }

    @Override
    public int columns(Box room) {
        if (room.width() != width) {
            width = room.width();
            breakLines();
        }
        return 1;
    }

    private int litLine() {
        return code.map(shown -> shown.lineOf(tab.view().step())).orElse(CodeView.NO_LINE);
    }

    @Override
    public int rowCount() {
        return rows.size();
    }

    @Override
    public int currentRow() {
        int line = litLine() == CodeView.NO_LINE
                ? code.map(CodeView::lineOfInterest).orElse(CodeView.NO_LINE)
                : litLine();
        return IntStream.range(Math.max(0, line), line == CodeView.NO_LINE ? 0 : rows.size())
                .filter(row -> rows.get(row).line() == line)
                .findFirst()
                .orElse(-1);
    }

    /** A listing is about as tall as its pane, so keeping rows around the lit one would only make it jump. */
    @Override
    public int margin() {
        return tab.showsQuestion() ? 0 : ROWS_AROUND_A_PROGRAMS_LINE;
    }

    @Override
    public double height(double width) {
        return CodeFigure.LINE_HEIGHT;
    }

    @Override
    public Picture picture(int index, double width) {
        CodeView.Row row = rows.get(index);
        boolean hasBreakpoint = tab.playback()
                .breakpoints()
                .events()
                .contains(code.orElseThrow().breakpointAt(row.line()));
        return row.picture().of(row.line() == litLine(), hasBreakpoint);
    }

    @Override
    public String describe(int index) {
        return (rows.get(index).line() + 1) + ": " + rows.get(index).text();
    }

    @Override
    public void activate(int index) {
        tab.activity().chooseLine(code.orElseThrow(), rows.get(index).line());
    }

    @Override
    public String emptyText() {
        return context.kit().say("code.drop-here");
    }
}

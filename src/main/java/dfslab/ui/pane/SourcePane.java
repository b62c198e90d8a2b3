package dfslab.ui.pane;

import dfslab.figure.CodeFigure;
import dfslab.figure.SourceFigure;
import dfslab.model.tab.OpenSource;
import dfslab.model.tab.Reviewing;
import dfslab.model.tab.Tab;
import dfslab.picture.Box;
import dfslab.picture.Picture;
import dfslab.scene.PaneId;
import dfslab.ui.kit.CellsView;
import dfslab.ui.kit.Rows;
import dfslab.ui.kit.View;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Node;

/** A user's program with the calling line lit. Choosing a line sets a breakpoint on the calls that it makes. */
final class SourcePane implements View, Rows {
    private final Context context;
    private final Tab tab;
    private final CellsView lines;
    private final Node node;
    private Optional<SourceFigure> figure = Optional.empty();
    private List<SourceFigure.Row> rows = List.of();
    private double width;
    private double brokenAt;

    SourcePane(Context context) {
        this.context = context;
        tab = context.tab();
        lines = new CellsView(context.kit(), this, "source", context.kit().say("code.pane"));
        node = context.pane("code.pane", PaneId.CODE, lines);
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void refresh() {
        Optional<SourceFigure> shown = tab.myCode().program().map(OpenSource::figure);
        if (!shown.equals(figure) || width != brokenAt) {
            figure = shown;
            brokenAt = width;
            rows = shown.map(source -> source.rows(width)).orElse(List.of());
        }
        lines.refresh();
    }

    @Override
    public int columns(Box room) {
        width = room.width();
        return 1;
    }

    @Override
    public void viewChanged() {
        context.changed();
    }

    private int callingLine() {
        return tab.activity(Reviewing.class).map(Reviewing::callingLine).orElse(0);
    }

    @Override
    public int rowCount() {
        return rows.size();
    }

    @Override
    public int currentRow() {
        int line = callingLine() > 0 ? callingLine() : tab.myCode().faultyLine();
        return IntStream.range(Math.max(0, line - 1), line > 0 ? rows.size() : 0)
                .filter(row -> rows.get(row).line() == line)
                .findFirst()
                .orElse(-1);
    }

    @Override
    public int margin() {
        return 5;
    }

    @Override
    public double height(double width) {
        return CodeFigure.LINE_HEIGHT;
    }

    @Override
    public Picture picture(int index, double width) {
        int line = rows.get(index).line();
        return figure.orElseThrow()
                .picture(
                        rows.get(index),
                        line == callingLine(),
                        line == tab.myCode().faultyLine(),
                        tab.playback().breakpoints().events().contains(Reviewing.eventOf(line)),
                        width);
    }

    @Override
    public String describe(int index) {
        return rows.get(index).line() + ": " + figure.orElseThrow().textOf(rows.get(index));
    }

    @Override
    public void activate(int index) {
        tab.activity(Reviewing.class)
                .ifPresent(activity -> activity.toggleBreakpoint(rows.get(index).line()));
    }

    @Override
    public String emptyText() {
        return context.kit().say("code.drop-here");
    }
}

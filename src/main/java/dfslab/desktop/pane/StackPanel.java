package dfslab.desktop.pane;

import dfslab.desktop.kit.CellsView;
import dfslab.desktop.kit.Rows;
import dfslab.desktop.kit.View;
import dfslab.engine.picture.Picture;
import dfslab.engine.search.Step;
import dfslab.teach.figure.StackFrame;
import dfslab.teach.mode.Tab;
import java.util.List;
import javafx.scene.Node;

/** The call stack. Choosing a frame goes to where it was entered. */
public final class StackPanel implements View, Rows {
    /** In a wider pane the rows grow. */
    private static final double USUAL_WIDTH = 420;

    private final Context context;
    private final Tab tab;
    private final CellsView rows;
    private final Node node;
    private List<StackFrame> frames = List.of();

    public StackPanel(Context context) {
        this.context = context;
        tab = context.tab();
        rows = new CellsView(context.kit(), this, "stack", context.kit().say("pane.stack"));
        node = context.pane("pane.stack", rows);
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void refresh() {
        Step step = tab.view().step();
        frames = step.kind() == Step.Kind.READY ? List.of() : StackFrame.of(step);
        if (tab.view().position().isEmpty()) {
            frames = frames.stream().map(StackFrame::byHand).toList();
        }
        rows.refresh();
    }

    private static double zoom(double width) {
        return Math.max(1, Math.min(1.6, width / USUAL_WIDTH));
    }

    @Override
    public int rowCount() {
        return frames.size();
    }

    @Override
    public int currentRow() {
        return 0;
    }

    @Override
    public double height(double width) {
        return StackFrame.HEIGHT * zoom(width);
    }

    @Override
    public Picture picture(int index, double width) {
        return frames.get(index)
                .picture(tab.view().labels(), index == 0, width / zoom(width))
                .scaled(zoom(width));
    }

    @Override
    public String describe(int index) {
        return frames.get(index).label(tab.view().labels());
    }

    @Override
    public void activate(int index) {
        tab.activity().goToCall(frames.get(index).call());
    }

    @Override
    public String emptyText() {
        return context.kit().say(tab.view().step().kind() == Step.Kind.READY ? "stack.empty" : "stack.over");
    }
}

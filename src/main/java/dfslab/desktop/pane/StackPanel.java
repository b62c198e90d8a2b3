package dfslab.desktop.pane;

import dfslab.desktop.kit.CellsView;
import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.PictureView;
import dfslab.desktop.kit.Rows;
import dfslab.desktop.kit.View;
import dfslab.engine.picture.FontSpec;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Sketch;
import dfslab.engine.question.HasVisitedStrip;
import dfslab.engine.search.Position;
import dfslab.engine.search.Step;
import dfslab.engine.search.Tally;
import dfslab.engine.text.Numbers;
import dfslab.teach.figure.StackFrame;
import dfslab.teach.mode.Tab;
import dfslab.teach.scene.PaneId;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The counters, the visited marks and the call stack. Choosing a frame goes to where it was entered. */
public final class StackPanel implements View, Rows {
    private static final double STRIP = 62;
    private static final double COUNTERS = 30;

    private final Context context;
    private final Tab tab;
    private final PictureView strip;
    private final CellsView rows;
    private final Node node;
    private List<StackFrame> frames = List.of();

    public StackPanel(Context context) {
        this.context = context;
        tab = context.tab();
        Kit kit = context.kit();
        strip = Kit.named(new PictureView(kit.look()), "counters");

        strip.onResize(this::drawStrip);
        rows = new CellsView(kit, this, "stack", kit.say("pane.stack"));
        VBox.setVgrow(rows, Priority.ALWAYS);
        node = context.pane("pane.stack", PaneId.STACK, new VBox(strip, rows));
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void refresh() {
        Step step = tab.view().step();
        frames = step.kind() == Step.Kind.READY ? List.of() : StackFrame.of(step);
        boolean byHand = tab.view().position().isEmpty();
        if (byHand) {
            frames = frames.stream().map(StackFrame::byHand).toList();
        }
        strip.setMinHeight(context.kit()
                .px((byHand ? 0 : COUNTERS)
                        + (tab.view().drawing() instanceof HasVisitedStrip ? STRIP - COUNTERS : 0)));
        Kit.show(strip, !context.kit().look().presenting());
        drawStrip();
        rows.refresh();
    }

    private void drawStrip() {
        Kit kit = context.kit();
        double width = strip.room().width();
        Sketch sketch = new Sketch();

        List<String> names = Stream.of(
                        "counter.calls",
                        "counter.refusals",
                        "counter.dead-ends",
                        tab.showsQuestion() ? "counter.solutions" : "code.true-solutions")
                .map(kit::say)
                .toList();
        List<String> values = tab.view().position().map(StackPanel::countersAt).orElse(List.of());
        StringJoiner spoken = new StringJoiner(", ");
        double column = (width - 20) / names.size();
        for (int at = 0; at < values.size(); at++) {
            String value = values.get(at);
            sketch.write(
                    value, new Point(12 + at * column, 7), FontSpec.bold(12).fitting(value, column - 4), Role.TEXT);
            sketch.write(names.get(at), new Point(12 + at * column, 21), FontSpec.plain(10.5), Role.MUTED);
            spoken.add(names.get(at) + " " + value);
        }
        double top = values.isEmpty() ? 0 : COUNTERS;
        if (tab.view().drawing() instanceof HasVisitedStrip drawing) {
            sketch.write(kit.say("counter.visited"), new Point(12, top + 15), FontSpec.plain(10.5), Role.MUTED);
            sketch.inset(
                    drawing.visited(tab.view().step().visited(), Math.max(1, width - 70), 30)
                            .all(),
                    new Point(60, top),
                    1);
        }
        strip.show(sketch.picture(width, strip.room().height()));
        strip.setAccessibleText(spoken.toString());
    }

    /** Past the part of the search that has been counted, only the solutions are known. */
    private static List<String> countersAt(Position position) {
        Tally tally = position.tally();
        return Stream.concat(
                        Stream.of(tally.calls(), tally.refusals(), tally.deadEnds())
                                .map(value -> position.isNumbered() ? text(value) : "?"),
                        Stream.of(text(position.found())))
                .toList();
    }

    private static String text(Number value) {
        return value.doubleValue() < 1e8 ? Numbers.grouped(value) : Numbers.brief(value);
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
        return StackFrame.HEIGHT;
    }

    @Override
    public Picture picture(int index, double width) {
        return frames.get(index).picture(tab.view().labels(), index == 0, width);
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

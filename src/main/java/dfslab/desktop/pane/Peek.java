package dfslab.desktop.pane;

import dfslab.desktop.kit.Kit;
import dfslab.engine.picture.Box;
import dfslab.engine.picture.FontSpec;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Shape;
import dfslab.engine.picture.Sketch;
import dfslab.engine.question.Drawing;
import dfslab.engine.search.Step;
import dfslab.engine.search.Tally;
import dfslab.engine.text.Message;
import java.util.List;
import java.util.Optional;

/** The thumbnail that appears beside the pointer over a node of the tree or the overview. */
final class Peek {
    private static final double SIDE = 88;
    private static final double WIDTH = 250;

    private Peek() {}

    static List<Shape> of(Context context, Step step, Optional<Tally> size, Point pointer, Box room) {
        Kit kit = context.kit();
        Box box = new Box(
                pointer.x() + WIDTH + 20 > room.width() ? Math.max(0, pointer.x() - WIDTH - 16) : pointer.x() + 16,
                Math.max(1, Math.min(room.height() - SIDE - 1, pointer.y() - SIDE / 2)),
                WIDTH,
                SIDE);
        Sketch sketch = new Sketch();
        sketch.block(new Box(box.x() - 1, box.y() - 1, box.width() + 2, box.height() + 2), 7, Role.OUTLINE);
        sketch.block(box, 6, Role.BACKGROUND);
        Drawing drawing = context.tab().view().drawing();
        sketch.place(drawing.thumbnail(step.call().path()), new Box(box.x() + 4, box.y() + 4, SIDE - 8, SIDE - 8));
        double left = drawing.hasBoard() ? SIDE : 10;
        Message about = step.kind() == Step.Kind.REFUSE
                ? context.tab().view().subject().sentence(step)
                : size.map(known -> Message.of(
                                context.tab().view().subject().hasSolutions() ? "tree.size" : "tree.size-calls",
                                known.calls(),
                                known.solutions()))
                        .orElse(Message.verbatim(""));
        List<String> lines = FontSpec.plain(11).wrap(kit.say(about), WIDTH - left - 8, 4);
        sketch.write(
                FontSpec.mono(11).clip(context.tab().view().labels().path(step.path()), WIDTH - left - 8),
                new Point(box.x() + left, box.y() + 14),
                FontSpec.mono(11),
                Role.TEXT);
        for (int line = 0; line < lines.size(); line++) {
            sketch.write(
                    lines.get(line),
                    new Point(box.x() + left, box.y() + 32 + 14 * line),
                    FontSpec.plain(11),
                    Role.MUTED);
        }
        return sketch.shapes();
    }
}

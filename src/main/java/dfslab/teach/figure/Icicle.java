package dfslab.teach.figure;

import dfslab.engine.picture.Box;
import dfslab.engine.picture.FontSpec;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Polyline;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Shape;
import dfslab.engine.picture.Sketch;
import dfslab.engine.question.Labels;
import dfslab.engine.search.KnownTree;
import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import dfslab.engine.search.Subtree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The whole tree at a glance. Each call is a slab under its caller, as wide as its share of the steps and filled with
 * green by its share of solutions. Slabs too thin to see are left out, with all below them.
 */
public record Icicle(long fromStep, long toStep, List<Slab> slabs, int levels, Picture picture) {
    private static final double THINNEST = 1.5;
    private static final int MOST_LEVELS = 48;

    public record Slab(Subtree subtree, int level) {}

    /** Covers the steps after {@code fromStep}, up to {@code toStep}. */
    public static Icicle of(KnownTree tree, Labels labels, long fromStep, long toStep, Box area, Progress progress) {
        double perStep = area.width() / Math.max(1, toStep - fromStep);
        List<Slab> slabs = new ArrayList<>(List.of(new Slab(tree.root(), 0)));
        for (int done = 0; done < slabs.size(); done++) {
            progress.report(Progress.UNKNOWN);
            Slab slab = slabs.get(done);
            for (Subtree child : slab.level() < MOST_LEVELS ? tree.children(slab.subtree()) : List.<Subtree>of()) {
                boolean inView =
                        child.after().steps() > fromStep && child.before().steps() < toStep;
                if (inView && child.size().steps() * perStep >= THINNEST) {
                    slabs.add(new Slab(child, slab.level() + 1));
                }
            }
        }
        Icicle blank = new Icicle(
                fromStep,
                toStep,
                slabs,
                slabs.get(slabs.size() - 1).level() + 1,
                new Sketch().picture(area.width(), area.height()));
        return new Icicle(
                fromStep,
                toStep,
                slabs,
                blank.levels,
                new Picture(area.width(), area.height(), blank.draw(labels), List.of()));
    }

    private List<Shape> draw(Labels labels) {
        Sketch sketch = new Sketch();
        double densest = slabs.stream().mapToDouble(Icicle::density).max().orElse(0);
        for (Slab slab : slabs) {
            Box box = boxOf(slab);
            sketch.block(box, 0, Role.GUIDE);
            double green = density(slab) == 0
                    ? 0
                    : Math.max(1.5, Math.sqrt(density(slab) / densest) * box.height() * (box.width() < 14 ? 1 : 0.35));
            if (green > 0) {
                sketch.block(new Box(box.x(), box.y() + box.height() - green, box.width(), green), 0, Role.FOUND);
            }
            Path path = slab.subtree().call().path();
            if (box.width() >= 14 && box.height() >= 12 && !path.isEmpty()) {
                FontSpec font = FontSpec.plain(Math.min(12, box.height() * 0.6));
                sketch.centre(
                        font.clip(labels.move(path.last()), box.width()),
                        box.centre().plus(0, -box.height() * 0.15),
                        font,
                        Role.TEXT);
            }
        }
        return sketch.shapes();
    }

    private static double density(Slab slab) {
        return (double) slab.subtree().size().solutions()
                / Math.max(1, slab.subtree().size().steps());
    }

    public Box boxOf(Slab slab) {
        double left = Math.max(0, xOf(slab.subtree().before().steps()));
        double right = Math.min(picture.width(), xOf(slab.subtree().after().steps()));
        double height = Math.min(56, picture.height() / levels);
        return new Box(left, slab.level() * height, Math.max(0.5, right - left - 0.8), height - 1);
    }

    private double xOf(long step) {
        return picture.width() * (double) (step - fromStep) / Math.max(1, toStep - fromStep);
    }

    public Optional<Slab> slabAt(Point point) {
        return slabs.stream().filter(slab -> boxOf(slab).contains(point)).findFirst();
    }

    /** The chart with a line at a step. */
    public Picture at(long step) {
        Sketch sketch = new Sketch();
        double x = xOf(step);
        if (x >= 0 && x <= picture.width()) {
            sketch.line(Polyline.straight(new Point(x, 0), new Point(x, picture.height())), Role.PATH, 2.5);
        }
        return picture.with(sketch.shapes());
    }
}

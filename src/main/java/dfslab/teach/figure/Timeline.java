package dfslab.teach.figure;

import dfslab.engine.picture.Box;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Polyline;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Shape;
import dfslab.engine.picture.Sketch;
import dfslab.engine.search.KnownTree;
import dfslab.engine.search.Progress;
import java.util.ArrayList;
import java.util.List;

/** A search's known steps as a track, with bars where the solutions lie. */
public record Timeline(long steps, List<Long> solutionsPerBar) {
    private static final int BARS = 160;
    private static final double INSET = 10;

    public static Timeline of(KnownTree tree, Progress progress) {
        long steps = tree.coverage().reached().steps();
        List<Long> bars = new ArrayList<>();
        long passed = 0;
        for (int bar = 1; bar <= BARS; bar++) {
            progress.report((double) bar / BARS);
            long reached = tree.step(stepAt((double) bar / BARS, steps))
                    .orElseThrow()
                    .tally()
                    .solutions();
            bars.add(reached - passed);
            passed = reached;
        }
        return new Timeline(steps, bars);
    }

    private static long stepAt(double fraction, long steps) {
        return fraction >= 1 ? steps : Math.max(0, Math.min(steps, Math.round(fraction * steps)));
    }

    public long stepAt(double x, double width) {
        return stepAt((x - INSET) / (width - 2 * INSET), steps);
    }

    /**
     * The track, with its thumb at a step.
     *
     * @param whole false if the search goes on beyond the track, which then trails off
     */
    public Picture picture(long step, boolean whole, double width, double height) {
        double length = width - 2 * INSET;
        double y = height * 0.68;
        Sketch still = new Sketch();
        long most = solutionsPerBar.stream().mapToLong(Long::longValue).max().orElse(0);
        for (int bar = 0; bar < solutionsPerBar.size(); bar++) {
            double tall = 2 + (y - 8) * solutionsPerBar.get(bar) / Math.max(1, most);
            if (solutionsPerBar.get(bar) > 0) {
                still.block(
                        new Box(INSET + length * bar / BARS, y - 4 - tall, Math.max(1, length / BARS * 0.7), tall),
                        0,
                        Role.FOUND);
            }
        }
        still.line(
                Polyline.straight(new Point(INSET, y), new Point(INSET + length, y)),
                Role.BORDER,
                4,
                whole ? Shape.Dash.SOLID : Shape.Dash.DASHED);
        Sketch moving = new Sketch();
        Point thumb = new Point(INSET + length * Math.min(1, (double) step / Math.max(1, steps)), y);
        moving.line(Polyline.straight(new Point(INSET, y), thumb), Role.PATH, 4);
        moving.disc(thumb, 7.5, Role.BACKGROUND);
        moving.ring(thumb, 7.5, Role.PATH, 2);
        return new Picture(width, height, still.shapes(), moving.shapes());
    }
}

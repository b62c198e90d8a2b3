package dfslab.problems.board;

import dfslab.engine.graph.Edge;
import dfslab.engine.marks.Usage;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Polyline;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Shape;
import dfslab.engine.picture.Sketch;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** How an edge looks when it is marked, or stands for a share of the solutions. Sizes are in units of a path's stroke. */
public record EdgeInk(double stroke) {
    /** The width of a seen edge, and of an edge that every solution uses. */
    private static final double FULL_WIDTH = 3.8;

    public void seen(Sketch sketch, Polyline line) {
        sketch.line(line, Role.SEEN, FULL_WIDTH * stroke);
    }

    /** An edge that is not there: dashed, under a "no entry" sign. */
    public void barred(Sketch sketch, Polyline line, double signAt) {
        Point middle = line.at(signAt);
        sketch.line(line, Role.BACKGROUND, stroke);
        sketch.line(line, Role.MUTED, stroke / 2.5, Shape.Dash.DASHED);
        sketch.disc(middle, 1.8 * stroke, Role.MUTED);
        sketch.line(Polyline.straight(middle.plus(-stroke, 0), middle.plus(stroke, 0)), Role.BACKGROUND, stroke / 2);
    }

    /** Draws the edges that some solution uses, but for those that the user has marked. A forced edge is a double line. */
    public void usage(Sketch sketch, Diagram diagram, Usage usage, Predicate<Edge> marked) {
        Sketch shares = new Sketch();
        Sketch forced = new Sketch();
        Sketch cores = new Sketch();
        diagram.lines().forEach((edge, line) -> {
            double share = marked.test(edge) ? 0 : usage.share(edge);
            if (share > 0 && usage.isForced(edge)) {
                forced.line(line, Role.PATH, FULL_WIDTH * stroke);
                cores.line(line, Role.BACKGROUND, 0.4 * FULL_WIDTH * stroke);
            } else if (share > 0) {
                shares.line(line, Role.USED, Math.max(0.25, FULL_WIDTH * share) * stroke);
            }
        });
        Stream.of(shares, forced, cores).forEach(layer -> sketch.inset(layer.shapes(), Point.ORIGIN, 1));
    }
}

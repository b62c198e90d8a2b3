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
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A {@link FullTree} at one step. The current path is bold, what is done is grey, and what is to come is pale or concealed.
 * A solution is a diamond, a dead end has a bar under it, a refusal is a square, and what pruning saves is dotted.
 */
public final class FullTreeFigure {
    private static final double LARGEST_RADIUS = 17;
    private static final double SMALLEST_LABELLED = 5;

    private final FullTree tree;
    private final Box area;
    private final List<Point> points;
    private final double radius;

    public FullTreeFigure(FullTree tree, Box area) {
        this.tree = tree;
        this.area = area;
        double first =
                tree.nodes().stream().mapToDouble(FullTree.Node::column).min().orElse(0);
        double columns =
                tree.nodes().stream().mapToDouble(FullTree.Node::column).max().orElse(0) - first;
        int rows = tree.nodes().stream().mapToInt(FullTree.Node::depth).max().orElse(0);
        double across = Math.min(6 * LARGEST_RADIUS, area.width() / (columns + 1.3));
        double down = Math.min(6 * LARGEST_RADIUS, area.height() / (rows + 1.1));
        radius = Math.min(LARGEST_RADIUS, Math.min(0.42 * across, 0.36 * down));
        points = tree.nodes().stream()
                .map(node -> area.centre()
                        .plus((node.column() - first - columns / 2) * across, (node.depth() - rows / 2.0) * down))
                .toList();
    }

    public List<Point> points() {
        return points;
    }

    public double radius() {
        return radius;
    }

    public Optional<FullTree.Node> nodeAt(Point point) {
        return IntStream.range(0, points.size())
                .filter(at -> points.get(at).distanceTo(point) <= radius + 2)
                .mapToObj(tree.nodes()::get)
                .findFirst();
    }

    /** The tree at the step with a number. Past the last one, all of it is done. */
    public Picture at(long now, boolean concealsFuture, Labels labels) {
        Sketch lines = new Sketch();
        Sketch path = new Sketch();
        Sketch marks = new Sketch();
        double stroke = Math.max(1, radius / 4);
        for (int at = 0; at < points.size(); at++) {
            FullTree.Node node = tree.nodes().get(at);
            boolean future = node.entry().number() > now;
            if (future && concealsFuture && node.parent() != FullTree.NONE) {
                continue;
            }
            boolean saved = node.kind() == FullTree.Kind.SAVED;
            boolean current = !future && !saved && now <= node.left() && now < Long.MAX_VALUE;
            if (node.parent() != FullTree.NONE) {
                Polyline link = Polyline.straight(points.get(node.parent()), points.get(at));
                if (current && node.kind() != FullTree.Kind.REFUSAL && now < node.left()) {
                    path.line(link, Role.PATH, stroke);
                } else {
                    lines.line(
                            link,
                            future ? Role.BORDER : Role.OUTLINE,
                            Math.max(0.7, stroke / 2.5),
                            saved ? Shape.Dash.DASHED : Shape.Dash.SOLID);
                }
                if (saved && !future && tree.nodes().get(node.parent()).kind() != FullTree.Kind.SAVED) {
                    marks.cross(link.at(0.5), Math.max(2.5, radius * 0.4), Role.REFUSED);
                }
            }
            node(marks, node, points.get(at), now, labels);
        }
        lines.add(path.shapes());
        lines.add(marks.shapes());
        return lines.picture(area.width(), area.height());
    }

    /** The tree to fill in: only its root has a name. */
    public Picture blank(Labels labels) {
        Sketch sketch = new Sketch();
        IntStream.range(1, points.size())
                .forEach(at -> sketch.line(
                        Polyline.straight(points.get(tree.nodes().get(at).parent()), points.get(at)),
                        Role.OUTLINE,
                        1.2));
        for (Point point : points.subList(1, points.size())) {
            sketch.disc(point, radius, Role.BACKGROUND);
            sketch.ring(point, radius, Role.OUTLINE, 1.2);
        }
        node(
                sketch,
                tree.nodes().get(0),
                points.get(0),
                tree.nodes().get(0).entry().number(),
                labels);
        return sketch.picture(area.width(), area.height());
    }

    private void node(Sketch sketch, FullTree.Node node, Point at, long now, Labels labels) {
        boolean future = node.entry().number() > now;
        // A solution is counted one step after it is entered.
        boolean found =
                node.kind() == FullTree.Kind.SOLUTION && now > node.entry().number();
        boolean hollow = future
                || node.kind() == FullTree.Kind.SAVED
                || (node.kind() == FullTree.Kind.REFUSAL && now != node.left());
        Role role = future || node.kind() == FullTree.Kind.SAVED
                ? Role.OUTLINE
                : node.kind() == FullTree.Kind.REFUSAL
                        ? Role.REFUSED
                        : found ? Role.FOUND : now < node.left() ? Role.PATH : Role.MUTED;
        for (double inset : hollow ? new double[] {0, Math.max(0.8, radius / 12)} : new double[] {0}) {
            Role ink = inset > 0 ? Role.BACKGROUND : future ? Role.BORDER : role;
            if (node.kind() == FullTree.Kind.REFUSAL) {
                sketch.block(Box.around(at, 0.8 * radius - inset), 0, ink);
            } else if (found) {
                sketch.diamond(at, 1.18 * radius, ink);
            } else {
                sketch.disc(at, radius - inset, ink);
            }
        }
        if (node.kind() == FullTree.Kind.DEAD_END && !future) {
            sketch.line(
                    Polyline.straight(at.plus(-0.8 * radius, 1.3 * radius), at.plus(0.8 * radius, 1.3 * radius)),
                    Role.REFUSED,
                    Math.max(1.2, radius / 4));
        }
        if (radius >= SMALLEST_LABELLED && !node.path().isEmpty()) {
            String name =
                    FontSpec.bold(radius * 0.6).clip(labels.move(node.path().last()), 1.6 * radius);
            sketch.centre(
                    name,
                    at,
                    FontSpec.bold(radius * 1.05).fitting(name, 1.6 * radius),
                    hollow ? role : Role.BACKGROUND);
        }
    }
}

package dfslab.teach.figure;

import dfslab.engine.picture.Box;
import dfslab.engine.picture.FontSpec;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Polyline;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Sketch;
import dfslab.engine.question.Labels;
import dfslab.engine.search.KnownTree;
import dfslab.engine.search.Path;
import dfslab.engine.search.Step;
import dfslab.engine.search.Subtree;
import dfslab.engine.search.Tally;
import dfslab.engine.text.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The search tree around a step: a diamond is a solution, a square a refusal, and a triangle a folded subtree with its
 * numbers of nodes and solutions.
 *
 * @param spots the nodes in view
 */
public record TreeFigure(Picture picture, List<Spot> spots) {
    private static final double COLUMN = 108;
    private static final double ROW = 21;
    private static final double RADIUS = 9;

    /**
     * Where a node can be clicked.
     *
     * @param handle what folds or unfolds the node
     */
    public record Spot(TreeNode node, Box box, Box handle) {}

    /** The zoom at which the tree fills a width, from its root to the candidates after a step. */
    static double zoomToFill(Step step, KnownTree tree, double width) {
        return width / ((columnOf(step, tree) + 2) * COLUMN + 16);
    }

    private static int columnOf(Step step, KnownTree tree) {
        return step.call().depth() - tree.root().call().depth();
    }

    public static TreeFigure of(
            Step step, KnownTree tree, Labels labels, TreeCamera camera, double width, double height) {
        double zoom = camera.zoom();
        int head = columnOf(step, tree);
        Point origin =
                new Point(Math.min(24, width / zoom - (head + 2) * COLUMN + 8), height / zoom / 2).plus(camera.pan());
        int firstColumn = (int) Math.floor(-origin.x() / COLUMN);
        int lastColumn = (int) Math.ceil((width / zoom - origin.x()) / COLUMN);
        UnaryOperator<Point> inView = point -> new Point(point.x(), Math.max(0, Math.min(height / zoom, point.y())));
        Sketch lines = new Sketch();
        Sketch nodes = new Sketch();
        List<Spot> spots = new ArrayList<>();
        List<TreeLayout.Link> links =
                new ArrayList<>(new TreeLayout(step, tree, camera, firstColumn, lastColumn).links());
        links.sort(Comparator.comparing(link -> link.child().tense() == TreeNode.Tense.CURRENT));
        for (TreeLayout.Link link : links) {
            TreeNode node = link.child();
            Point at = origin.plus(node.column() * COLUMN, node.row() * ROW);
            if (node.column() < firstColumn) {
                continue;
            }
            if (node.column() > 0) {
                link(
                        lines,
                        inView.apply(origin.plus((node.column() - 1) * COLUMN, link.parentRow() * ROW)),
                        inView.apply(at),
                        node);
            }
            if (at.y() < RADIUS || at.y() > height / zoom - RADIUS) {
                continue;
            }
            boolean concealed = camera.staging().hidden() && node.tense() == TreeNode.Tense.FUTURE;
            node(
                    nodes,
                    node,
                    at,
                    labels,
                    !concealed && node.step().call().state().isSolution());
            if (node.tense() == TreeNode.Tense.CURRENT && node.column() == head && step.kind() != Step.Kind.REFUSE) {
                nodes.ring(at, RADIUS + 4, step.kind() == Step.Kind.LEAVE ? Role.MUTED : Role.PATH, 1.5);
            }
            Point corner = at.plus(ROW / 2, -ROW / 2).times(zoom);
            spots.add(new Spot(
                    node,
                    Box.around(at.times(zoom), ROW / 2 * zoom),
                    new Box(corner.x(), corner.y(), (COLUMN - 36) * zoom, ROW * zoom)));
        }
        Sketch sketch = new Sketch();
        sketch.inset(
                Stream.concat(lines.shapes().stream(), nodes.shapes().stream()).toList(), Point.ORIGIN, zoom);
        return new TreeFigure(sketch.picture(width, height), spots);
    }

    private static void link(Sketch sketch, Point from, Point to, TreeNode node) {
        double bend = to.x() - 16;
        boolean current = node.tense() == TreeNode.Tense.CURRENT;
        Role role = !current
                ? node.tense() == TreeNode.Tense.PAST ? Role.OUTLINE : Role.BORDER
                : node.isRefusal() ? Role.REFUSED : Role.PATH;
        sketch.line(
                new Polyline(List.of(from, new Point(bend, from.y()), new Point(bend, to.y()), to)),
                role,
                current ? 2.5 : 1);
    }

    private static void node(Sketch sketch, TreeNode node, Point at, Labels labels, boolean solves) {
        Path path = node.step().path();
        boolean future = node.tense() == TreeNode.Tense.FUTURE;
        boolean current = node.tense() == TreeNode.Tense.CURRENT;
        Role role = node.isRefusal() ? Role.REFUSED : solves ? Role.FOUND : current ? Role.PATH : Role.MUTED;
        boolean hollow = future || (node.isRefusal() && !current);
        glyph(sketch, node, solves, at, RADIUS, future && node.isRefusal() ? Role.BORDER : role);
        if (hollow) {
            glyph(sketch, node, solves, at, RADIUS - 1.2, Role.BACKGROUND);
        }
        String name = path.isEmpty() ? "·" : FontSpec.bold(6).clip(labels.move(path.last()), 15);
        sketch.centre(
                name, at, FontSpec.bold(10).fitting(name, 15), !hollow ? Role.BACKGROUND : future ? Role.MUTED : role);
        if (node.isFoldable()) {
            fold(sketch, node, at.plus(RADIUS + 3, 0));
        }
    }

    private static void glyph(Sketch sketch, TreeNode node, boolean solves, Point at, double size, Role role) {
        if (node.isRefusal()) {
            sketch.block(Box.around(at, size - 1), 0, role);
        } else if (solves) {
            sketch.diamond(at, size * 1.25, role);
        } else {
            sketch.disc(at, size, role);
        }
    }

    private static void fold(Sketch sketch, TreeNode node, Point at) {
        if (node.open()) {
            sketch.badge("−", at.plus(10, 0), FontSpec.bold(8), Role.MUTED);
            return;
        }
        Optional<Tally> size = node.subtree().filter(Subtree::whole).map(Subtree::size);
        boolean fruitful = size.filter(tally -> tally.solutions() > 0).isPresent();
        sketch.polygon(fruitful ? Role.FOUND : Role.OUTLINE, at, at.plus(8, -6), at.plus(8, 6));
        String text = size.map(tally -> Numbers.brief(tally.calls()) + " ◆" + Numbers.brief(tally.solutions()))
                .orElse("?");
        sketch.write(
                text,
                at.plus(11, 0),
                FontSpec.plain(10.5).fitting(text, COLUMN - 42),
                fruitful ? Role.FOUND : Role.MUTED);
    }
}

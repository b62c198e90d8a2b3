package dfslab.teach.tree;

import dfslab.engine.picture.Box;
import dfslab.engine.picture.Point;
import dfslab.engine.question.Drawing;
import dfslab.engine.question.Search;
import dfslab.engine.search.Call;
import dfslab.engine.search.Census;
import dfslab.engine.search.KnownTree;
import dfslab.engine.search.SearchRoot;
import dfslab.engine.search.Step;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A search whose tree is to be drawn. A small tree is shown whole. In a large one the current path is open, and the subtrees beside
 * it are folded.
 *
 * @param known gives the sizes of the folded subtrees
 */
public record TreeSource(Search search, Drawing drawing, KnownTree known) {
    /** A larger tree stays folded even when the user asks for all of it. */
    public static final int MOST_NODES = 5_000;

    /** A larger tree could not be read whole in any pane. */
    private static final int MOST_NODES_UNASKED = 600;

    private static final double SMALLEST_READABLE = 0.62;
    private static final double LARGEST_SCALE = 1.35;

    /** The width at which a folded tree has its usual size. */
    private static final double USUAL_WIDTH = 470;

    private static final double SMALLEST_FOLDED = 0.78;
    private static final int FEWEST_ROWS = 3;
    private static final int FEWEST_SIBLINGS = 5;
    private static final double MARGIN = 8;

    /** The tree of one call and of the calls that it makes. */
    public static TreeSource under(Search search, Drawing drawing, Call call) {
        SearchRoot root = new SearchRoot(call.state(), call.path(), call.isEntered());
        return new TreeSource(search, drawing, new Census(root, Census.Limits.WINDOW).tree());
    }

    /** The tree at a step. Unless the search is small, this is work for the background. */
    public TreeFigure at(Step step, TreeCamera camera, Box area) {
        return figure(step, false, camera, area);
    }

    /** The tree once the search is over. */
    public TreeFigure finished(TreeCamera camera, Box area) {
        return figure(Step.of(Step.Kind.READY, known.root().call()), true, camera, area);
    }

    /** The zoom at which the path to a step fits an area, as far as its labels can still be read. */
    public double zoomToFit(Step step, TreeCamera camera, Box area) {
        if (whole(step, false, camera, area).isPresent()) {
            return 1;
        }
        double needed = (step.call().stack().size() + 1) * ink().foldedRow() * foldedScale(area) + MARGIN;
        return Math.max(1.0 / 3, Math.min(1, area.height() / needed));
    }

    private TreeInk ink() {
        return new TreeInk(drawing, search.backtracks());
    }

    private TreeFigure figure(Step step, boolean isOver, TreeCamera camera, Box area) {
        Placement placement = whole(step, isOver, camera, area).orElseGet(() -> folded(step, isOver, camera, area));
        return new TreeFigure(
                placement, ink(), search.labels(), Optional.of(step).filter(any -> !isOver), camera.conceals(), area);
    }

    private Optional<Placement> whole(Step step, boolean isOver, TreeCamera camera, Box area) {
        return new TreeBuilder(this, camera, step, isOver)
                .whole(camera.whole() ? MOST_NODES : MOST_NODES_UNASKED)
                .map(nodes -> fitted(spread(nodes), camera, area))
                .filter(placement -> camera.whole() || placement.scale() / camera.zoom() >= SMALLEST_READABLE);
    }

    /** A whole tree at its usual size. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Spread(List<TreeNode> nodes, double[] columns, double left, double right, int rows) {}

    private Spread spread(List<TreeNode> nodes) {
        TreeInk ink = ink();
        double[] columns = TidyLayout.columns(nodes, ink::room, ink::overhang);
        double left = 0;
        double right = 0;
        int rows = 0;
        for (int at = 0; at < nodes.size(); at++) {
            TreeNode node = nodes.get(at);
            left = Math.min(left, columns[at] - ink.room(node) / 2);
            right = Math.max(right, columns[at] + ink.room(node) / 2 + ink.overhang(node));
            rows = Math.max(rows, node.level() + 1);
        }
        return new Spread(nodes, columns, left, right, rows);
    }

    private Placement fitted(Spread tree, TreeCamera camera, Box area) {
        double across = (area.width() - 2 * MARGIN) / (tree.right() - tree.left());
        double down = (area.height() - 2 * MARGIN) / tree.rows();
        double scale = Math.min(LARGEST_SCALE, Math.min(across, down / ink().leastRow()));
        // Spare room goes between the nodes, but only so much that the tree still hangs together.
        Point stretch = new Point(
                        Math.min(across, 2.2 * scale), Math.min(down, (ink().leastRow() + 50) * Math.max(1, scale)))
                .times(camera.zoom());
        Point middle = area.centre().plus(camera.pan());
        List<Point> places = IntStream.range(0, tree.nodes().size())
                .mapToObj(at -> middle.plus(
                        (tree.columns()[at] - (tree.left() + tree.right()) / 2) * stretch.x(),
                        (tree.nodes().get(at).level() - (tree.rows() - 1) / 2.0) * stretch.y()))
                .toList();
        return new Placement(tree.nodes(), places, scale * camera.zoom(), false);
    }

    /** The area in which the whole tree has its usual size, unless it has too many nodes to be shown whole. */
    public Optional<Box> roomForAll(TreeCamera camera) {
        return new TreeBuilder(
                        this, camera, Step.of(Step.Kind.READY, known.root().call()), true)
                .whole(MOST_NODES)
                .map(this::spread)
                .map(tree -> new Box(
                        0, 0, tree.right() - tree.left() + 2 * MARGIN, tree.rows() * ink().foldedRow() + 2 * MARGIN));
    }

    private double foldedScale(Box area) {
        double byWidth = Math.max(SMALLEST_FOLDED, Math.min(LARGEST_SCALE, area.width() / USUAL_WIDTH));
        return Math.min(byWidth, Math.max(SMALLEST_READABLE, area.height() / (FEWEST_ROWS * ink().foldedRow())));
    }

    private Placement folded(Step step, boolean isOver, TreeCamera camera, Box area) {
        TreeInk ink = ink();
        double scale = foldedScale(area) * camera.zoom();
        int rows = Math.max(2, (int) (area.height() / (ink.foldedRow() * scale)));
        double row = Math.max(ink.foldedRow() * scale, area.height() / rows);
        int head = step.call().depth() - known.root().call().depth();
        // Moving by two levels at a time keeps the tree still while the search goes in and out of the last ones.
        int stride = rows > 4 ? 2 : 1;
        int top = (Math.max(0, head + 2 - rows) + stride - 1) / stride * stride;
        int first =
                Math.max(0, Math.min(head, top - (int) Math.floor(camera.pan().y() / row)));
        int siblings = Math.max(FEWEST_SIBLINGS, (int) (area.width() / (ink.usualRoom() * scale)));
        List<TreeNode> nodes = new TreeBuilder(this, camera, step, isOver)
                .folded(new TreeBuilder.Window(first, first + rows - 1, siblings));
        double[] columns = TidyLayout.columns(nodes, node -> Math.max(ink.usualRoom(), ink.room(node)), ink::overhang);
        double[] shifts = shifts(nodes, columns, area.width() / scale / 2);
        Point origin = new Point(area.width() / 2, ink.headroom() * scale - top * row).plus(camera.pan());
        List<Point> places = IntStream.range(0, nodes.size())
                .mapToObj(at -> origin.plus(
                        (columns[at] + shifts[nodes.get(at).level() - first]) * scale,
                        nodes.get(at).level() * row))
                .toList();
        return new Placement(nodes, places, scale, true);
    }

    /**
     * How far each row is moved sideways. A path that keeps to one side would lead out of the pane, so a row goes halfway from
     * under its parent to the middle. Of a row that is too wide for the pane, the node on the current path stays in view.
     */
    private double[] shifts(List<TreeNode> nodes, double[] columns, double half) {
        TreeInk ink = ink();
        int first = nodes.get(0).level();
        double[] shifts =
                new double[nodes.stream().mapToInt(TreeNode::level).max().orElseThrow() - first + 1];
        for (int row = 1; row < shifts.length; row++) {
            int level = first + row;
            int[] inRow = IntStream.range(0, nodes.size())
                    .filter(at -> nodes.get(at).level() == level)
                    .toArray();
            double least = -half - columns[inRow[0]] + ink.room(nodes.get(inRow[0])) / 2;
            int last = inRow[inRow.length - 1];
            double most = half - columns[last] - ink.room(nodes.get(last)) / 2 - ink.overhang(nodes.get(last));
            double halfway = (shifts[row - 1] + (least + most) / 2) / 2;
            double shift = Math.max(Math.min(least, most), Math.min(Math.max(least, most), halfway));
            for (int at : inRow) {
                if (nodes.get(at).isOnPath()) {
                    double reach = half - ink.room(nodes.get(at)) / 2;
                    shift = Math.max(-reach - columns[at], Math.min(reach - columns[at], shift));
                }
            }
            shifts[row] = shift;
        }
        return shifts;
    }
}

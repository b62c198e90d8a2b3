package dfslab.teach.tree;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Lays a tree out from the top down, after Reingold and Tilford. Each subtree is pushed as close to its left neighbours as their
 * outlines allow, and a parent stands midway over its children.
 */
final class TidyLayout {
    /** The left and right edge of a subtree at each of its levels, measured from its root. */
    private static final class Outline {
        final double[] lefts;
        final double[] rights;

        Outline(double[] lefts, double[] rights) {
            this.lefts = lefts;
            this.rights = rights;
        }

        int levels() {
            return lefts.length;
        }
    }

    private TidyLayout() {}

    /**
     * The middle of each node, measured from the first. Every node comes after its parent.
     *
     * @param overhang the room that a node needs to the right of its width
     */
    static double[] columns(
            List<TreeNode> nodes, ToDoubleFunction<TreeNode> width, ToDoubleFunction<TreeNode> overhang) {
        List<List<Integer>> children = new ArrayList<>();
        for (int at = 0; at < nodes.size(); at++) {
            children.add(new ArrayList<>());
            if (at > 0) {
                children.get(nodes.get(at).parent()).add(at);
            }
        }
        double[] columns = new double[nodes.size()];
        Outline[] outlines = new Outline[nodes.size()];
        for (int at = nodes.size() - 1; at >= 0; at--) {
            Outline below = new Outline(new double[0], new double[0]);
            double last = 0;
            for (int child : children.get(at)) {
                last = distance(below, outlines[child]);
                columns[child] = last;
                below = joined(below, outlines[child], last);
            }
            for (int child : children.get(at)) {
                columns[child] -= last / 2;
            }
            outlines[at] = under(width.applyAsDouble(nodes.get(at)), below, -last / 2);
            outlines[at].rights[0] += overhang.applyAsDouble(nodes.get(at));
        }
        for (int at = 1; at < nodes.size(); at++) {
            columns[at] += columns[nodes.get(at).parent()];
        }
        return columns;
    }

    /** How far to the right a subtree must stand to be clear of some others. */
    private static double distance(Outline others, Outline next) {
        double distance = 0;
        for (int level = 0; level < Math.min(others.levels(), next.levels()); level++) {
            distance = Math.max(distance, others.rights[level] - next.lefts[level]);
        }
        return distance;
    }

    private static Outline joined(Outline others, Outline next, double distance) {
        int levels = Math.max(others.levels(), next.levels());
        Outline both = new Outline(Arrays.copyOf(others.lefts, levels), Arrays.copyOf(others.rights, levels));
        for (int level = 0; level < next.levels(); level++) {
            both.rights[level] = next.rights[level] + distance;
            if (level >= others.levels()) {
                both.lefts[level] = next.lefts[level] + distance;
            }
        }
        return both;
    }

    /** The outline of a node of some width, with its children under it. */
    private static Outline under(double width, Outline children, double shift) {
        Outline whole = new Outline(new double[children.levels() + 1], new double[children.levels() + 1]);
        whole.lefts[0] = -width / 2;
        whole.rights[0] = width / 2;
        for (int level = 0; level < children.levels(); level++) {
            whole.lefts[level + 1] = children.lefts[level] + shift;
            whole.rights[level + 1] = children.rights[level] + shift;
        }
        return whole;
    }
}

package dfslab.teach.tree;

import dfslab.engine.picture.Point;
import java.util.List;

/**
 * Nodes, and the middle of each in the picture.
 *
 * @param scale the size of the nodes, as a multiple of their usual size
 */
record Placement(List<TreeNode> nodes, List<Point> places, double scale, boolean isFolded) {}

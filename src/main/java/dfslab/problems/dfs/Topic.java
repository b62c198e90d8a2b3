package dfslab.problems.dfs;

import dfslab.engine.graph.DepthFirstTree;
import dfslab.engine.graph.Digraph;
import dfslab.engine.graph.Graph;
import dfslab.engine.traversal.Snapshot;
import java.util.Set;

/** What a depth-first search on a graph is run for. */
public enum Topic {
    /** The order of discovery, of the vertices that can be reached from the start. */
    TREE,
    /** The order of discovery, where the search goes on from each unvisited vertex. */
    FOREST,
    COMPONENTS,
    TOPOLOGICAL;

    boolean isForest() {
        return this != TREE;
    }

    /** The topic that a graph suggests: the order of tasks without a cycle, or the components of a graph that has several. */
    static Topic suggestedBy(Graph graph) {
        DepthFirstTree forest =
                DepthFirstTree.of(new DepthFirstTree.Rules(graph.moves(Digraph.Order.VERTEX), Set.of(), 0, true));
        Snapshot end = Snapshot.at(forest, forest.clock());
        if (graph.isDirected()) {
            return graph.isOneWay() && end.cycle().isEmpty() ? TOPOLOGICAL : FOREST;
        }
        return end.trees().size() > 1 ? COMPONENTS : FOREST;
    }
}

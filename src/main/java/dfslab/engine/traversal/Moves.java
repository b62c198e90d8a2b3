package dfslab.engine.traversal;

import dfslab.engine.graph.Digraph;
import dfslab.engine.search.Path;

/** How the moves of a plain depth-first search are numbered. On a graph a move is a vertex, and in a maze it is a direction. */
public interface Moves {
    int count(int vertex);

    /** The move that a vertex tries in a turn, counted from 0. */
    int move(int vertex, int turn);

    /** The vertex that a move leads to, or {@link DepthFirstTree#NONE} at a wall. The outer loop of a forest moves from {@code NONE}. */
    int target(int vertex, int move);

    /** The move with which the outer loop of a forest starts a tree at a vertex. */
    int rootMove(int vertex);

    /** The path of the first call, in a search that has no outer loop. */
    Path firstPath(int start);

    /** The moves of a graph, where each move is the vertex that it leads to. */
    record AlongEdges(Digraph graph) implements Moves {
        @Override
        public int count(int vertex) {
            return graph.degree(vertex);
        }

        @Override
        public int move(int vertex, int turn) {
            return graph.successor(vertex, turn);
        }

        @Override
        public int target(int vertex, int move) {
            return move;
        }

        @Override
        public int rootMove(int vertex) {
            return vertex;
        }

        @Override
        public Path firstPath(int start) {
            return Path.of(start);
        }
    }
}

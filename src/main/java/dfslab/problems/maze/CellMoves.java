package dfslab.problems.maze;

import dfslab.engine.graph.DepthFirstTree;
import dfslab.engine.graph.Graph;
import dfslab.engine.graph.Link;
import dfslab.engine.picture.Point;
import dfslab.engine.search.Path;
import dfslab.engine.traversal.Moves;
import java.util.List;
import java.util.stream.IntStream;

/** A maze as a graph. Its vertices are the open cells in reading order, and a move is a direction. */
final class CellMoves implements Moves {
    private final Maze maze;
    private final Compass compass;
    private final int[] cells;
    private final int[] vertices;

    CellMoves(Maze maze, Compass compass) {
        this.maze = maze;
        this.compass = compass;
        cells = maze.openCells().toArray();
        vertices = new int[maze.cells().length()];
        IntStream.range(0, cells.length).forEach(vertex -> vertices[cells[vertex]] = vertex);
    }

    int cellOf(int vertex) {
        return cells[vertex];
    }

    /** The vertex of an open cell. */
    int vertexOf(int cell) {
        return vertices[cell];
    }

    /** The cell that a move leads to, which may be a wall; {@link Maze#NONE} outside the map. */
    int cellAfter(int vertex, int move) {
        if (vertex == DepthFirstTree.NONE) {
            return move - compass.size();
        }
        Point step = compass.stepOf(move);
        return maze.shifted(cells[vertex], (int) step.x(), (int) step.y());
    }

    /** Each vertex lists its neighbours in the order of the moves. */
    Graph graph() {
        List<Link> links = IntStream.range(0, cells.length)
                .boxed()
                .flatMap(vertex -> IntStream.range(0, compass.size())
                        .map(move -> target(vertex, move))
                        .filter(next -> next != DepthFirstTree.NONE)
                        .mapToObj(next -> new Link(vertex, next, false)))
                .toList();
        return Graph.of(IntStream.of(cells).mapToObj(maze::nameOf).toList(), links);
    }

    @Override
    public int count(int vertex) {
        return compass.size();
    }

    @Override
    public int move(int vertex, int turn) {
        return turn;
    }

    @Override
    public int target(int vertex, int move) {
        int cell = cellAfter(vertex, move);
        return maze.isOpen(cell) ? vertices[cell] : DepthFirstTree.NONE;
    }

    /** These moves are numbered after the directions, by their cells. */
    @Override
    public int rootMove(int vertex) {
        return compass.size() + cells[vertex];
    }

    @Override
    public Path firstPath(int start) {
        return Path.EMPTY;
    }
}

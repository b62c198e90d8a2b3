package dfslab.engine.graph;

import dfslab.engine.text.InputText;
import dfslab.engine.text.Message;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The plain reasons why a graph has no Hamiltonian cycle. A graph with none of them may still have no cycle. */
public final class Obstacles {
    private final Graph graph;
    /** Each vertex's depth in a depth-first tree from vertex 0, or -1 where that does not reach. */
    private final int[] depth;

    private int cutVertex = -1;

    private Obstacles(Graph graph) {
        this.graph = graph;
        depth = new int[graph.size()];
        Arrays.fill(depth, -1);
    }

    /** The simplest reason that applies, in time linear in the size of the graph. */
    public static Optional<Message> find(Graph graph) {
        if (graph.size() < 3) {
            return Optional.of(Message.of("graph.obstacle.small", graph.size()));
        }
        Obstacles obstacles = new Obstacles(graph);
        obstacles.explore();
        return Optional.ofNullable(obstacles.simplest());
    }

    /** The simplest reason why a goal cannot be reached from a start, with the direction of the edges taken into account. */
    public static Optional<Message> against(Goal goal, Graph graph, int start) {
        Obstacles obstacles = new Obstacles(graph);
        if (!goal.isSpanning()) {
            return obstacles.outOfReach(goal, start);
        }
        obstacles.explore();
        Optional<Message> undirected = goal.equals(Goal.CYCLE)
                ? find(graph).filter(why -> !closesShortCycle(graph))
                : Optional.ofNullable(graph.size() == 1 ? null : obstacles.againstPath(start, goal.end()));
        return graph.isDirected() ? obstacles.outOfReach(goal, start).or(() -> undirected) : undirected;
    }

    /** Whether a graph of one or two vertices has a cycle: a loop, or two one-way edges. */
    public static boolean closesShortCycle(Graph graph) {
        return graph.size() == 1
                ? graph.leads(0, 0)
                : graph.size() == 2 && graph.hasOneWay(0, 1) && graph.hasOneWay(1, 0);
    }

    private Optional<Message> outOfReach(Goal goal, int start) {
        Digraph moves = graph.moves(Digraph.Order.VERTEX);
        BitSet reached = moves.reachableFrom(start, vertex -> false);
        Message none = Message.of(
                goal.equals(Goal.CYCLE)
                        ? "graph.none.cycle"
                        : goal.isSpanning() ? "graph.none.path" : "graph.none.simple-path");
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            if (!reached.get(vertex) && (goal.isSpanning() || goal.mayEndAt(vertex))) {
                return Optional.of(Message.of("graph.obstacle.unreachable", none, name(start), name(vertex)));
            }
            if (goal.equals(Goal.CYCLE) && moves.degree(vertex) == 0) {
                return Optional.of(Message.of("graph.obstacle.no-way-out", none, name(vertex)));
            }
        }
        return Optional.empty();
    }

    private @Nullable Message againstPath(int start, OptionalInt end) {
        if (end.orElse(-1) == start) {
            return Message.of("graph.no-path.loop", name(start));
        }
        int last = end.orElse(-1);
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            if (depth[vertex] < 0) {
                return Message.of("graph.no-path.disconnected", name(0), name(vertex));
            }
        }
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            if (graph.degree(vertex) == 1 && vertex != start) {
                if (last >= 0 && last != vertex) {
                    return Message.of("graph.no-path.two-ends", name(last), name(vertex));
                }
                last = vertex;
            }
        }
        long alike = Arrays.stream(depth)
                .filter(level -> level % 2 == depth[start] % 2)
                .count();
        if (!isBipartite()) {
            return null;
        }
        if (alike != (graph.size() + 1) / 2) {
            return Message.of("graph.no-path.sides", name(start), alike, graph.size() - alike);
        }
        return last >= 0 && (depth[start] + depth[last] + graph.size()) % 2 == 0
                ? Message.of("graph.no-path.end-side", name(last))
                : null;
    }

    private boolean isBipartite() {
        for (Edge edge : graph.edges()) {
            if (depth[edge.low()] % 2 == depth[edge.high()] % 2) {
                return false;
            }
        }
        return true;
    }

    private @Nullable Message simplest() {
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            if (graph.degree(vertex) == 0) {
                return Message.of("graph.obstacle.isolated", name(vertex));
            }
            if (depth[vertex] < 0) {
                return Message.of("graph.obstacle.disconnected", name(0), name(vertex));
            }
        }
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            if (graph.degree(vertex) == 1) {
                return Message.of("graph.obstacle.dead-end", name(vertex));
            }
        }
        return cutVertex >= 0 ? Message.of("graph.obstacle.cut-vertex", name(cutVertex)) : unequalSides();
    }

    private @Nullable Message unequalSides() {
        if (!isBipartite()) {
            return null;
        }
        int odd = 0;
        for (int level : depth) {
            odd += level % 2;
        }
        int even = graph.size() - odd;
        return odd == even ? null : Message.of("graph.obstacle.sides", Math.max(odd, even), Math.min(odd, even));
    }

    /** The low-point search for cut vertices, with its own stack because a path may be thousands long. */
    private void explore() {
        int[] path = new int[graph.size()];
        int[] tried = new int[graph.size()];
        int[] low = new int[graph.size()];
        int rootBranches = 0;
        depth[0] = 0;
        for (int top = 0; top >= 0; ) {
            int vertex = path[top];
            if (tried[vertex] < graph.degree(vertex)) {
                int next = graph.neighbour(vertex, tried[vertex]++);
                if (depth[next] < 0) {
                    path[++top] = next;
                    depth[next] = top;
                    low[next] = top;
                } else {
                    low[vertex] = Math.min(low[vertex], depth[next]);
                }
            } else if (--top >= 0) {
                int parent = path[top];
                low[parent] = Math.min(low[parent], low[vertex]);
                if (top == 0 ? ++rootBranches > 1 : low[vertex] >= top) {
                    cutVertex = parent;
                }
            }
        }
    }

    private String name(int vertex) {
        return InputText.excerpt(graph.names().get(vertex));
    }
}

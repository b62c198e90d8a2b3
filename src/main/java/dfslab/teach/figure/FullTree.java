package dfslab.teach.figure;

import dfslab.engine.question.Question;
import dfslab.engine.question.Search;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.search.Position;
import dfslab.engine.search.SearchRoot;
import dfslab.engine.search.State;
import dfslab.engine.search.Step;
import dfslab.teach.scene.Staging;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The whole tree of a small search, laid out from the top down. Each subtree is pushed as close to its left neighbours as
 * their outlines allow, and a parent stands midway over its children.
 *
 * @param nodes each after its parent; none if the search is too large
 */
public record FullTree(List<Node> nodes) {
    public static final int MOST_NODES = 600;

    /** The parent of the root. */
    public static final int NONE = -1;

    public enum Kind {
        CALL,
        DEAD_END,
        SOLUTION,
        REFUSAL,
        /** A call that pruning saves. */
        SAVED
    }

    /**
     * A node, at a depth and in a column. Neighbours are at least one column apart.
     *
     * @param entry the step that enters or refuses it; for a call that pruning saves, the refusal that does so
     * @param left the number of the step that leaves it
     */
    public record Node(Kind kind, int parent, Path path, Position entry, long left, int depth, double column) {
        private Node with(long leaving, double other) {
            return new Node(kind, parent, path, entry, leaving, depth, other);
        }
    }

    /** The least and the greatest column of a subtree at each of its depths, from its root's. */
    private record Outline(List<Double> lefts, List<Double> rights) {}

    public static FullTree of(Search search, Set<Staging.TreeExtra> extras) {
        return laidOut(walk(search, search.root(), extras));
    }

    /** The tree of one call, and of the calls that it makes. */
    public static FullTree under(Search search, Call call) {
        return laidOut(walk(search, new SearchRoot(call.state(), call.path(), call.isEntered()), Set.of()));
    }

    private static FullTree laidOut(List<Node> nodes) {
        if (nodes.size() > MOST_NODES) {
            return new FullTree(List.of());
        }
        double[] offsets = offsetsOf(nodes);
        for (int at = 0; at < nodes.size(); at++) {
            Node node = nodes.get(at);
            nodes.set(
                    at,
                    node.with(
                            node.left(),
                            node.parent() == NONE ? 0 : nodes.get(node.parent()).column() + offsets[at]));
        }
        return new FullTree(List.copyOf(nodes));
    }

    private static List<Node> walk(Search search, SearchRoot root, Set<Staging.TreeExtra> extras) {
        Optional<SearchRoot> unpruned = search instanceof Question question
                        && extras.contains(Staging.TreeExtra.PRUNED)
                        && !question.tactics().pruning().isEmpty()
                ? Optional.of(question.withPruning(Set.of()).root())
                : Optional.empty();
        Position start = Position.start(root);
        List<Node> nodes = new ArrayList<>();
        Deque<Integer> stack = new ArrayDeque<>();
        if (!start.step().call().isEntered()) {
            stack.push(add(nodes, Kind.CALL, NONE, start.step().path(), start));
        }
        for (Position at = start.next(); at != null && nodes.size() <= MOST_NODES; at = at.next()) {
            Step step = at.step();
            int parent = stack.isEmpty() ? NONE : stack.element();
            if (step.kind() == Step.Kind.ENTER) {
                stack.push(add(nodes, search.backtracks() ? kindOf(step.call()) : Kind.CALL, parent, step.path(), at));
            } else if (step.kind() == Step.Kind.LEAVE) {
                nodes.set(stack.pop(), nodes.get(parent).with(at.number(), 0));
            } else if (step.kind() == Step.Kind.REFUSE) {
                // Without pruning, only a move that a pruning rule has refused is allowed.
                Optional<Call> saved = unpruned.flatMap(all -> all.follow(step.path()));
                if (saved.isPresent()) {
                    addSaved(nodes, saved.get(), parent, at);
                } else if (extras.contains(Staging.TreeExtra.REFUSALS)) {
                    add(nodes, Kind.REFUSAL, parent, step.path(), at);
                }
            }
        }
        return nodes;
    }

    private static Kind kindOf(Call call) {
        return call.state().isSolution() ? Kind.SOLUTION : call.isDeadEnd() ? Kind.DEAD_END : Kind.CALL;
    }

    private static int add(List<Node> nodes, Kind kind, int parent, Path path, Position entry) {
        boolean isCall = kind != Kind.REFUSAL && kind != Kind.SAVED;
        nodes.add(new Node(
                kind,
                parent,
                path,
                entry,
                isCall ? Long.MAX_VALUE : entry.number(),
                parent == NONE ? 0 : nodes.get(parent).depth() + 1,
                0));
        return nodes.size() - 1;
    }

    /** It recurses no deeper than there are nodes. */
    private static void addSaved(List<Node> nodes, Call call, int parent, Position refusal) {
        int added = add(nodes, Kind.SAVED, parent, call.path(), refusal);
        for (int turn = 0; turn < call.state().candidateCount() && nodes.size() <= MOST_NODES; turn++) {
            if (call.attempt(turn) instanceof State next) {
                addSaved(nodes, call.child(turn, next), added, refusal);
            }
        }
    }

    /** How far each node stands from its parent. Going backwards meets every child before its parent. */
    private static double[] offsetsOf(List<Node> nodes) {
        double[] offsets = new double[nodes.size()];
        Outline[] outlines = new Outline[nodes.size()];
        for (int at = nodes.size() - 1; at >= 0; at--) {
            int parent = at;
            int[] children = IntStream.range(at + 1, nodes.size())
                    .filter(child -> nodes.get(child).parent() == parent)
                    .toArray();
            Outline below = new Outline(new ArrayList<>(), new ArrayList<>());
            for (int child : children) {
                offsets[child] = append(below, outlines[child]);
            }
            double middle = children.length == 0 ? 0 : offsets[children[children.length - 1]] / 2;
            Arrays.stream(children).forEach(child -> offsets[child] -= middle);
            for (List<Double> side : List.of(below.lefts(), below.rights())) {
                side.replaceAll(column -> column - middle);
                side.add(0, 0.0);
            }
            outlines[at] = below;
        }
        return offsets;
    }

    /** Puts a subtree to the right of others, and says where its root comes to stand. */
    private static double append(Outline others, Outline next) {
        int shared = Math.min(others.rights().size(), next.lefts().size());
        double shift = IntStream.range(0, shared)
                .mapToDouble(
                        depth -> others.rights().get(depth) + 1 - next.lefts().get(depth))
                .max()
                .orElse(0);
        for (int depth = 0; depth < next.lefts().size(); depth++) {
            if (depth < shared) {
                others.rights().set(depth, next.rights().get(depth) + shift);
            } else {
                others.lefts().add(next.lefts().get(depth) + shift);
                others.rights().add(next.rights().get(depth) + shift);
            }
        }
        return shift;
    }
}

package dfslab.teach.figure;

import dfslab.engine.search.Call;
import dfslab.engine.search.KnownTree;
import dfslab.engine.search.Step;
import dfslab.engine.search.Subtree;
import dfslab.engine.search.Walk;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Lays out the current path, its siblings and any unfolded subtrees, for a range of columns only. What the search has
 * finished lies above the path, and what is to come below it.
 */
final class TreeLayout {
    /** A parent's place and its child. */
    record Link(int parentRow, TreeNode child) {}

    private final KnownTree tree;
    private final TreeCamera camera;
    private final int lastColumn;
    private final List<Link> links = new ArrayList<>();
    /** For each side and column, the nearest row that is still free. */
    private final Map<Integer, Integer> freeAbove = new HashMap<>();

    private final Map<Integer, Integer> freeBelow = new HashMap<>();

    TreeLayout(Step step, KnownTree tree, TreeCamera camera, int firstColumn, int lastColumn) {
        this.tree = tree;
        this.camera = camera;
        this.lastColumn = lastColumn;
        List<Call> stack = step.call().stack();
        List<Subtree> spine = tree.spine(stack);
        // Deeper levels go first, so that they lie nearer to the path and no lines cross.
        for (int column = Math.min(stack.size() - 1, lastColumn); column >= 0; column--) {
            if (column < firstColumn - 1 && camera.unfolded().isEmpty()) {
                break;
            }
            Call call = stack.get(column);
            Optional<Subtree> subtree = column < spine.size() ? Optional.of(spine.get(column)) : Optional.empty();
            links.add(new Link(
                    0,
                    new TreeNode(
                            Step.of(call.isEntered() ? Step.Kind.ENTER : Step.Kind.READY, call),
                            column,
                            0,
                            TreeNode.Tense.CURRENT,
                            subtree.filter(size -> !camera.staging().hidden()),
                            true)));
            boolean head = column == stack.size() - 1;
            siblings(
                    call,
                    subtree,
                    column + 1,
                    head ? step.turn() : stack.get(column + 1).index(),
                    !head || step.kind() == Step.Kind.REFUSE);
        }
        if (step.kind() == Step.Kind.REFUSE) {
            links.add(
                    new Link(0, new TreeNode(step, stack.size(), 0, TreeNode.Tense.CURRENT, Optional.empty(), false)));
        }
    }

    List<Link> links() {
        return links;
    }

    /** @param taken whether the candidate at {@code turn} is the current one, which is placed apart from these */
    private void siblings(Call call, Optional<Subtree> subtree, int column, int turn, boolean taken) {
        freeBelow.merge(column, taken ? 1 : 0, Math::max);
        Map<Integer, Subtree> sizes = sizesOf(subtree);
        for (int earlier = turn - 1; earlier >= 0; earlier--) {
            place(call, earlier, sizes, column, TreeNode.Tense.PAST, 1).ifPresent(node -> links.add(new Link(0, node)));
        }
        for (int later = taken ? turn + 1 : turn; later < call.state().candidateCount(); later++) {
            place(call, later, sizes, column, TreeNode.Tense.FUTURE, 0).ifPresent(node -> links.add(new Link(0, node)));
        }
    }

    /** Places a candidate, and its children if it is unfolded, at least {@code nearest} rows from the path. */
    private Optional<TreeNode> place(
            Call parent, int turn, Map<Integer, Subtree> sizes, int column, TreeNode.Tense tense, int nearest) {
        Step step = Walk.tryCandidate(parent, turn);
        if (step.kind() == Step.Kind.REFUSE && !camera.refusals()) {
            return Optional.empty();
        }
        boolean past = tense == TreeNode.Tense.PAST;
        Map<Integer, Integer> free = past ? freeAbove : freeBelow;
        int distance = Math.max(nearest, free.getOrDefault(column, 0));
        boolean concealed = !past && camera.staging().hidden();
        Optional<Subtree> subtree = Optional.ofNullable(sizes.get(turn)).filter(size -> !concealed);
        boolean open = step.kind() == Step.Kind.ENTER
                && !concealed
                && !camera.unfolded().isEmpty()
                && camera.unfolded().contains(step.path());
        List<TreeNode> children = new ArrayList<>();
        if (open && column < lastColumn) {
            Map<Integer, Subtree> inner = sizesOf(subtree);
            int count = step.call().state().candidateCount();
            for (int at = 0; at < count; at++) {
                place(step.call(), past ? count - 1 - at : at, inner, column + 1, tense, distance)
                        .ifPresent(children::add);
            }
        }
        int placed = children.isEmpty() ? distance : Math.abs(children.get(0).row());
        // The line down to the last child passes this column's next rows, so those stay empty.
        free.put(
                column,
                (children.isEmpty()
                                ? placed
                                : Math.abs(children.get(children.size() - 1).row()))
                        + 1);
        TreeNode node = new TreeNode(step, column, past ? -placed : placed, tense, subtree, open);
        children.forEach(child -> links.add(new Link(node.row(), child)));
        return Optional.of(node);
    }

    private Map<Integer, Subtree> sizesOf(Optional<Subtree> parent) {
        return parent.map(tree::children).orElse(List.of()).stream()
                .collect(Collectors.toMap(child -> child.call().index(), child -> child));
    }
}

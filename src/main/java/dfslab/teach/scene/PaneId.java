package dfslab.teach.scene;

import java.util.HashSet;
import java.util.Set;

/** The parts of a tab that can be shown or put away. */
public enum PaneId {
    CODE,
    STACK,
    TREE,
    RESULTS,
    /** The search tree in place of the board. */
    BIG_TREE,
    /** The icicle chart in place of the board. */
    OVERVIEW,
    /** The results in place of the board. */
    GALLERY,
    /** The search tree with every node unfolded. */
    FULL_TREE,
    /** A solution beside those that count as the same, in place of the board. */
    IMAGES,
    /** The pruning rules and the calls that they save. Only a presentation needs it, having no side panel. */
    PRUNING;

    public static final Set<PaneId> DEFAULT = Set.of(CODE, STACK, TREE);

    public boolean takesCentre() {
        return this == BIG_TREE || this == OVERVIEW || this == GALLERY || this == IMAGES;
    }

    /** The panes with this one shown or put away. Only one can have the centre. */
    public Set<PaneId> toggledIn(Set<PaneId> panes) {
        Set<PaneId> others = new HashSet<>(panes);
        if (!others.remove(this)) {
            others.removeIf(other -> takesCentre() && other.takesCentre());
            others.add(this);
        } else if (this == TREE) {
            others.remove(FULL_TREE);
        }
        return Set.copyOf(others);
    }
}

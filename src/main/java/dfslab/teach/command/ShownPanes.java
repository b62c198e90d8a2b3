package dfslab.teach.command;

import dfslab.teach.mode.Tab;
import dfslab.teach.scene.Mode;
import dfslab.teach.scene.PaneId;
import java.util.HashSet;
import java.util.Set;

/** Which of a tab's open panes are on show. */
public record ShownPanes(Tab tab, Surface surface) {
    public boolean contains(PaneId pane) {
        return open().contains(pane) && offers(pane);
    }

    /** The window has a side panel for the pruning rules, and a column of its own for Explore's results. */
    private boolean offers(PaneId pane) {
        if (tab.isIn(Mode.EXPLORE)) {
            return pane == PaneId.RESULTS
                    && surface != Surface.WINDOW
                    && tab.source().search().hasSolutions();
        }
        return tab.activity().offers(pane) && (pane != PaneId.PRUNING || surface != Surface.WINDOW);
    }

    /** A mystery cannot be solved without its code. */
    private Set<PaneId> open() {
        Set<PaneId> open = new HashSet<>(tab.panes().open());
        if (surface != Surface.WINDOW
                && open.containsAll(PaneId.DEFAULT)
                && (surface == Surface.PROJECTOR || tab.isIn(Mode.EXPLORE))) {
            // There is no room for all the usual panes, so it takes whatever else is open, or else two of them. A tree
            // that the user has added to is kept.
            open.removeIf(pane -> PaneId.DEFAULT.contains(pane) || !offers(pane));
            open.addAll(
                    !open.isEmpty()
                            ? Set.of()
                            : tab.isIn(Mode.EXPLORE)
                                    ? Set.of(PaneId.RESULTS)
                                    : tab.panes().staging().extras().isEmpty()
                                            ? Set.of(PaneId.CODE, PaneId.STACK)
                                            : Set.of(PaneId.TREE));
        }
        if (surface != Surface.WINDOW && tab.bugHunt().isMystery()) {
            open.add(PaneId.CODE);
        }
        return open;
    }

    /** Whether a pane can be shown, if need be by changing to Watch. */
    boolean canShow(PaneId pane) {
        return tab.canShow(pane) && (pane != PaneId.PRUNING || surface != Surface.WINDOW);
    }

    void toggle(PaneId pane) {
        boolean offered = offers(pane);
        if (!offered && !canShow(pane)) {
            return;
        }
        if (!offered) {
            tab.setMode(Mode.WATCH);
        }
        if (offered || !open().contains(pane)) {
            tab.panes().show(pane.toggledIn(open()));
        }
    }
}

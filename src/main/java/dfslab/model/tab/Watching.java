package dfslab.model.tab;

import dfslab.scene.Mode;
import dfslab.scene.PaneId;

/** "Watch": the debugger, with every pane on offer. */
public final class Watching extends FollowingSearch {
    Watching(Tab tab) {
        super(tab);
    }

    @Override
    public Mode mode() {
        return Mode.WATCH;
    }

    @Override
    public boolean offers(PaneId pane) {
        return true;
    }
}

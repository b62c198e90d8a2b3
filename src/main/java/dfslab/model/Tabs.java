package dfslab.model;

import dfslab.model.service.Host;
import dfslab.model.tab.Origin;
import dfslab.model.tab.Tab;
import dfslab.puzzle.PuzzleType;
import dfslab.scene.Scene;
import java.util.List;

/** The tabs, one for each puzzle. Only the one on show does any work. */
public final class Tabs {
    private final List<Tab> all;
    private final Host host;
    private Tab shown;

    Tabs(List<Tab> all, int first, Host host) {
        this.all = all;
        this.host = host;
        shown = all.get(first);
        shown.setShown(true);
    }

    public List<Tab> all() {
        return all;
    }

    public Tab shown() {
        return shown;
    }

    public Tab of(PuzzleType type) {
        return all.stream()
                .filter(tab -> tab.question().type().equals(type))
                .findFirst()
                .orElseThrow();
    }

    public void select(Tab tab) {
        if (!tab.equals(shown)) {
            shown.setShown(false);
            shown = tab;
            tab.setShown(true);
            host.notices().dismiss();
        }
    }

    public void open(Scene scene) {
        open(scene, Origin.unnamed());
    }

    public void open(Scene scene, Origin origin) {
        select(of(scene.question().type()));
        shown.open(scene, origin);
    }
}

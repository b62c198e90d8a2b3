package dfslab.teach.mode;

import dfslab.teach.scene.PaneId;
import dfslab.teach.scene.Scene;
import dfslab.teach.scene.Staging;
import dfslab.teach.tree.TreeCamera;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which panes a tab has open, and how the user looks at them. This outlasts a change of question. */
public final class Panes {
    private final Host host;
    private Set<PaneId> open = PaneId.DEFAULT;
    private Staging staging = Staging.PLAIN;
    private TreeCamera camera = TreeCamera.DEFAULT;
    private boolean showsHints = true;
    private boolean showsOptions;
    private boolean editsBoard;

    Panes(Host host) {
        this.host = host;
    }

    public Set<PaneId> open() {
        return open;
    }

    public void toggle(PaneId pane) {
        open = pane.toggledIn(open);
        host.changed();
    }

    public void show(Set<PaneId> panes) {
        open = panes;
        host.changed();
    }

    public void showBoardAndCode() {
        show(Stream.concat(open.stream().filter(pane -> !pane.takesCentre()), Stream.of(PaneId.CODE))
                .collect(Collectors.toUnmodifiableSet()));
    }

    public Staging staging() {
        return staging;
    }

    public void restage(UnaryOperator<Staging> change) {
        staging = change.apply(staging);
        host.changed();
    }

    void reset(Scene scene) {
        open = scene.panes();
        staging = scene.staging();
        camera = TreeCamera.DEFAULT;
        editsBoard = false;
    }

    public TreeCamera camera() {
        return camera;
    }

    public void moveCamera(UnaryOperator<TreeCamera> change) {
        camera = change.apply(camera);
        host.changed();
    }

    public boolean showsHints() {
        return showsHints;
    }

    public void toggleHints() {
        showsHints = !showsHints;
        host.changed();
    }

    /** Whether "More options" is unfolded in Explore. */
    public boolean showsOptions() {
        return showsOptions;
    }

    public void toggleOptions() {
        showsOptions = !showsOptions;
        host.changed();
    }

    /** Whether a click on the board changes the board itself, and not its marks. */
    public boolean editsBoard() {
        return editsBoard;
    }

    public void setEditsBoard(boolean on) {
        editsBoard = on;
        host.changed();
    }
}

package dfslab.teach.figure;

import dfslab.engine.picture.Point;
import dfslab.engine.search.Path;
import dfslab.teach.scene.Staging;
import java.util.HashSet;
import java.util.Set;

/**
 * How the user looks at the tree. With no pan, the view follows the search.
 *
 * @param refusals whether refused moves are drawn
 * @param staging says whether what is still to come is concealed, and what the full tree shows
 */
public record TreeCamera(Point pan, double zoom, Set<Path> unfolded, boolean refusals, Staging staging) {
    public static final TreeCamera DEFAULT = new TreeCamera(Point.ORIGIN, 1, Set.of(), true, Staging.PLAIN);

    /** Whether the user has neither panned, zoomed nor unfolded. */
    public boolean isUntouched() {
        return equals(DEFAULT.withRefusals(refusals).with(staging));
    }

    public TreeCamera panned(Point by) {
        return new TreeCamera(pan.plus(by.times(1 / zoom)), zoom, unfolded, refusals, staging);
    }

    public TreeCamera zoomed(double factor) {
        return new TreeCamera(pan, Math.max(0.3, Math.min(3, zoom * factor)), unfolded, refusals, staging);
    }

    public TreeCamera following() {
        return new TreeCamera(Point.ORIGIN, zoom, unfolded, refusals, staging);
    }

    public TreeCamera withRefusals(boolean shown) {
        return new TreeCamera(pan, zoom, unfolded, shown, staging);
    }

    public TreeCamera with(Staging other) {
        return new TreeCamera(pan, zoom, unfolded, refusals, other);
    }

    public TreeCamera toggled(Path path) {
        Set<Path> others = new HashSet<>(unfolded);
        if (!others.remove(path)) {
            others.add(path);
        }
        return new TreeCamera(pan, zoom, Set.copyOf(others), refusals, staging);
    }
}

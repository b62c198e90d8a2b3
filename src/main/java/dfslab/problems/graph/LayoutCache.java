package dfslab.problems.graph;

import dfslab.engine.graph.layout.Layout;
import dfslab.engine.graph.layout.Layouts;
import dfslab.engine.graph.layout.Solid;
import dfslab.engine.work.RecentMap;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The layouts that were used last. Working one out may take seconds, and marking or dragging must not do that again. */
public final class LayoutCache {
    private static final int MOST_KEPT = 32;

    private record Key(Network network, List<Integer> outerFace) {}

    private static final Map<Key, Layout> LAYOUTS = Collections.synchronizedMap(new RecentMap<>(MOST_KEPT));

    private static final Map<Key, Optional<Solid>> SOLIDS = Collections.synchronizedMap(new RecentMap<>(MOST_KEPT));

    private static final Map<Solid, Pose> POSES = Collections.synchronizedMap(new RecentMap<>(MOST_KEPT));

    private LayoutCache() {}

    /** Whether the user has put every vertex in its place, so that no layout is needed. */
    static boolean isAllPlaced(Network network, GraphAppearance appearance) {
        return network.board().isEmpty()
                && appearance.places().size() == network.graph().size();
    }

    /** How the solid stands until the user turns it; empty if there is none. */
    public static Optional<Pose> usualPose(Network network, GraphAppearance appearance) {
        return solidOf(network, appearance)
                .map(solid -> POSES.computeIfAbsent(solid, key -> SolidDiagram.clearestPose(solid, network.graph())));
    }

    /** The solid that the graph folds into, if it is one. Those are small, so this is quick. */
    public static Optional<Solid> solidOf(Network network, GraphAppearance appearance) {
        return network.board().isPresent() || !Solid.mayBe(network.graph())
                ? Optional.empty()
                : SOLIDS.computeIfAbsent(
                        new Key(network, appearance.outerFace()),
                        key -> Solid.of(network.graph(), of(network, appearance.withoutPlaces())));
    }

    /** Whether {@link #of} is quick. */
    static boolean has(Network network, GraphAppearance appearance) {
        return network.equals(Network.DODECAHEDRON)
                || isAllPlaced(network, appearance)
                || LAYOUTS.containsKey(new Key(network, appearance.outerFace()));
    }

    /** The computed layout, before any vertex is moved; or the user's own, if all of them are. */
    public static Layout of(Network network, GraphAppearance appearance) {
        if (isAllPlaced(network, appearance)) {
            return new Layout(List.copyOf(new TreeMap<>(appearance.places()).values()), List.of());
        }
        List<Integer> face = appearance.outerFace();
        Key key = new Key(network, face);
        // Not computeIfAbsent, which would hold the lock for all that time.
        Layout layout = LAYOUTS.get(key);
        if (layout == null) {
            layout = network.board()
                    .map(Layouts::board)
                    .orElseGet(() ->
                            face.isEmpty() ? Layouts.of(network.graph()) : Layouts.schlegel(network.graph(), face));
            LAYOUTS.put(key, layout);
        }
        return layout;
    }
}

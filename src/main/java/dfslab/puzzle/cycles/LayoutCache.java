package dfslab.puzzle.cycles;

import dfslab.graph.layout.Layout;
import dfslab.graph.layout.Layouts;
import dfslab.puzzle.Appearance;
import dfslab.work.RecentMap;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** The layouts that were used last. Working one out may take seconds, and marking or dragging must not do that again. */
public final class LayoutCache {
    private static final int MOST_KEPT = 32;

    private record Key(Network network, List<Integer> outerFace) {}

    private static final Map<Key, Layout> LAYOUTS = Collections.synchronizedMap(new RecentMap<>(MOST_KEPT));

    private LayoutCache() {}

    /** Whether {@link #of} is quick. */
    static boolean has(Network network, Appearance appearance) {
        return network.equals(Network.DODECAHEDRON) || LAYOUTS.containsKey(new Key(network, appearance.outerFace()));
    }

    /** The computed layout, before any vertex is moved. */
    public static Layout of(Network network, Appearance appearance) {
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

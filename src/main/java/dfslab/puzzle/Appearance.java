package dfslab.puzzle;

import dfslab.picture.Point;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The user's choices that change how a question is drawn, and nothing else.
 *
 * @param outerFace the vertices of the face that lies outside; empty to let the layout choose
 * @param places the vertices that were moved, in the layout's unit square
 */
public record Appearance(List<Integer> outerFace, Map<Integer, Point> places) {
    public static final Appearance AUTOMATIC = new Appearance(List.of(), Map.of());

    /** Moves a vertex. Its place is rounded to whole percent, as a scene line writes it. */
    public Appearance withPlace(int vertex, Point point) {
        Map<Integer, Point> moved = new HashMap<>(places);
        moved.put(vertex, new Point(rounded(point.x()), rounded(point.y())));
        return new Appearance(outerFace, Map.copyOf(moved));
    }

    public Appearance withoutPlaces() {
        return new Appearance(outerFace, Map.of());
    }

    private static double rounded(double fraction) {
        return Math.round(100 * Math.max(0, Math.min(1, fraction))) / 100.0;
    }
}

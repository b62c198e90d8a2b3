package dfslab.problems.graph;

import dfslab.engine.picture.Point;
import dfslab.engine.question.Appearance;
import dfslab.engine.question.Setup;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The user's choices that change how a graph is drawn, and nothing else.
 *
 * @param outerFace the vertices of the face that lies outside; empty to let the layout choose
 * @param places the vertices that were moved, in the layout's unit square
 * @param solid present if the board is folded into its solid
 */
public record GraphAppearance(List<Integer> outerFace, Map<Integer, Point> places, Optional<Pose> solid)
        implements Appearance {
    public static final GraphAppearance AUTOMATIC = new GraphAppearance(List.of(), Map.of(), Optional.empty());

    public static GraphAppearance of(Setup setup) {
        return (GraphAppearance) setup.appearance();
    }

    /** A flat board on which every vertex has its place. */
    public static GraphAppearance placing(List<Point> points) {
        return new GraphAppearance(
                List.of(),
                IntStream.range(0, points.size())
                        .boxed()
                        .collect(Collectors.toUnmodifiableMap(vertex -> vertex, vertex -> rounded(points.get(vertex)))),
                Optional.empty());
    }

    public GraphAppearance withOuterFace(List<Integer> face) {
        return new GraphAppearance(face, Map.of(), solid);
    }

    public GraphAppearance withSolid(Optional<Pose> pose) {
        return new GraphAppearance(outerFace, places, pose);
    }

    private static Point rounded(Point point) {
        return new Point(rounded(point.x()), rounded(point.y()));
    }

    /** Moves a vertex. Its place is rounded to whole percent, as a scene line writes it. */
    public GraphAppearance withPlace(int vertex, Point point) {
        Map<Integer, Point> moved = new HashMap<>(places);
        moved.put(vertex, rounded(point));
        return new GraphAppearance(outerFace, Map.copyOf(moved), solid);
    }

    public GraphAppearance withoutPlaces() {
        return withOuterFace(outerFace);
    }

    private static double rounded(double fraction) {
        return Math.round(100 * Math.max(0, Math.min(1, fraction))) / 100.0;
    }
}

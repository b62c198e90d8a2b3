package dfslab.engine.graph.layout;

import dfslab.engine.picture.Point;
import java.util.List;

/**
 * A place for each vertex.
 *
 * @param points fitted and centred in the unit square, with their proportions kept
 * @param outerFace the face around a Schlegel diagram, clockwise; empty for any other layout
 */
public record Layout(List<Point> points, List<Integer> outerFace) {
    public Layout {
        points = List.copyOf(points);
        outerFace = List.copyOf(outerFace);
    }
}

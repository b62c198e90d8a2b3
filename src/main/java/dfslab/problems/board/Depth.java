package dfslab.problems.board;

import dfslab.engine.graph.Edge;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Shape;
import dfslab.engine.picture.Sketch;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What lies on the far side of a solid, and is drawn dimly behind the rest.
 *
 * @param ground the far edges themselves
 */
public record Depth(Set<Integer> dots, Set<Edge> edges, List<Shape> ground, double opacity) {
    public static final Depth FLAT = new Depth(Set.of(), Set.of(), List.of(), 1);

    /** Collects shapes by the side that they are on. */
    public final class Layers {
        public final Sketch far = new Sketch();
        /** The far dots, which are pale but not dimmed, so that their names can be read. */
        public final Sketch behind = new Sketch();

        public final Sketch near = new Sketch();

        public Sketch of(int dot) {
            return dots.contains(dot) ? behind : near;
        }

        public Sketch of(int from, int to) {
            return of(Edge.of(from, to));
        }

        public Sketch of(Edge edge) {
            return edges.contains(edge) ? far : near;
        }

        /** All of them, with some more between the two sides. */
        public List<Shape> around(List<Shape> between) {
            Stream<Shape> dimmed = far.shapes().isEmpty()
                    ? Stream.empty()
                    : Stream.of(new Shape.Inset(far.shapes(), Point.ORIGIN, 1, opacity));
            return Stream.of(dimmed, behind.shapes().stream(), between.stream(), near.shapes().stream())
                    .flatMap(shapes -> shapes)
                    .toList();
        }
    }

    public Layers layers() {
        return new Layers();
    }
}

package dfslab.problems.graph;

import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Graph;
import dfslab.engine.graph.layout.Solid;
import dfslab.engine.graph.layout.Vector;
import dfslab.engine.picture.FontSpec;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Polyline;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Shape;
import dfslab.engine.picture.Sketch;
import dfslab.engine.question.Drawing;
import dfslab.problems.board.Depth;
import dfslab.problems.board.Diagram;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A diagram part of the way from flat to its solid. The outer face closes behind, and the rest swells toward the viewer. */
final class SolidDiagram {
    private static final Point MIDDLE = new Point(Drawing.SIDE / 2, Drawing.SIDE / 2);
    private static final double SIZE = 208;

    /** How far the eye is from the middle, in radii. */
    private static final double DISTANCE = 6;

    private static final Vector LIGHT = new Vector(-0.45, -0.6, 0.66).unit();
    private static final double FAR_OPACITY = 0.38;
    private static final double LARGEST_RADIUS = 17.5;

    private SolidDiagram() {}

    /** @param fold from 0 for flat to 1 for solid */
    static Diagram of(Diagram flat, Solid solid, Pose pose, double fold) {
        double swell = eased(fold / 0.8);
        double turn = eased((fold - 0.3) / 0.7);
        UnaryOperator<Vector> turned =
                vector -> vector.turned(Math.toRadians(pose.turn()) * turn, Math.toRadians(pose.tilt()) * turn);
        List<Point> dots = IntStream.range(0, flat.dots().size())
                .mapToObj(dot -> flat.dots()
                        .get(dot)
                        .toward(projected(turned.apply(solid.corners().get(dot))), swell))
                .toList();
        Set<Integer> farDots = IntStream.range(0, dots.size()).boxed().collect(Collectors.toSet());
        Set<Edge> farEdges = new HashSet<>(flat.lines().keySet());
        Sketch near = new Sketch();
        for (List<Integer> face : solid.faces()) {
            List<Point> corners = face.stream().map(dots::get).toList();
            // A face that has turned its back runs the other way round than it does from outside.
            if (area(corners) * senseOf(face, solid) > 0) {
                face.forEach(farDots::remove);
                IntStream.range(0, face.size())
                        .forEach(at -> farEdges.remove(Edge.of(face.get(at), face.get((at + 1) % face.size()))));
                double shade = 0.3 - 0.24 * turned.apply(solid.normal(face)).dot(LIGHT);
                near.inset(List.of(new Shape.Polygon(corners, Role.USED)), swell * shade);
            }
        }
        Sketch far = new Sketch();
        Map<Edge, Polyline> lines = new TreeMap<>();
        for (Edge edge : flat.lines().keySet()) {
            Polyline line = Polyline.straight(dots.get(edge.low()), dots.get(edge.high()));
            lines.put(edge, line);
            (farEdges.contains(edge) ? far : near).line(line, Role.OUTLINE, 1.4);
        }
        double radius = flat.radius() + (Math.min(LARGEST_RADIUS, 84 / Math.sqrt(dots.size())) - flat.radius()) * swell;
        return new Diagram(
                flat.names(),
                dots,
                radius,
                lines,
                near.shapes(),
                new Depth(farDots, farEdges, far.shapes(), 1 + (FAR_OPACITY - 1) * swell),
                flat.signs(),
                FontSpec.bold(flat.font().size() * radius / flat.radius()));
    }

    /** Tries some slight turns, and picks the one that keeps the corners furthest from each other and from edges. */
    static Pose clearestPose(Solid solid, Graph graph) {
        return IntStream.rangeClosed(2, 9)
                .boxed()
                .flatMap(turn -> IntStream.rangeClosed(2, 9).mapToObj(tilt -> new Pose(4 * turn, 4 * tilt)))
                .map(pose -> Map.entry(pose, room(solid, graph, pose)))
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }

    private static double room(Solid solid, Graph graph, Pose pose) {
        List<Point> dots = solid.corners().stream()
                .map(corner -> projected(corner.turned(Math.toRadians(pose.turn()), Math.toRadians(pose.tilt()))))
                .toList();
        double crowding = 0;
        for (int dot = 0; dot < dots.size(); dot++) {
            for (int other = 0; other < dot; other++) {
                crowding += Math.exp(-dots.get(dot).distanceTo(dots.get(other)) / 10);
            }
            for (Edge edge : graph.edges()) {
                crowding += edge.touches(dot)
                        ? 0
                        : 0.1
                                * Math.exp(-Polyline.straight(dots.get(edge.low()), dots.get(edge.high()))
                                                .distanceTo(dots.get(dot))
                                        / 10);
            }
        }
        return -crowding;
    }

    private static Point projected(Vector corner) {
        return MIDDLE.plus(new Point(corner.x(), corner.y()).times(SIZE * DISTANCE / (DISTANCE - corner.z())));
    }

    /** Positive if the face's corners run clockwise as seen from outside the solid. */
    private static double senseOf(List<Integer> face, Solid solid) {
        return solid.normal(face)
                .dot(solid.corners().get(face.get(0)).cross(solid.corners().get(face.get(1))));
    }

    /** Positive if the corners run clockwise on the board. */
    private static double area(List<Point> corners) {
        double area = 0;
        for (int at = 0; at < corners.size(); at++) {
            Point one = corners.get(at);
            Point next = corners.get((at + 1) % corners.size());
            area += one.x() * next.y() - next.x() * one.y();
        }
        return area;
    }

    private static double eased(double fraction) {
        double within = Math.max(0, Math.min(1, fraction));
        return within * within * (3 - 2 * within);
    }
}

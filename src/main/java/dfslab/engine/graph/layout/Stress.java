package dfslab.engine.graph.layout;

import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Graph;
import dfslab.engine.picture.Point;
import dfslab.engine.search.Interrupts;
import dfslab.engine.search.SeededRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Places a connected graph so that distances in the picture follow distances along the edges, by correcting one pair
 * of vertices at a time in ever smaller steps. A large graph uses only near pairs and a sample of far ones.
 */
final class Stress {
    private static final int ALL_PAIRS_UP_TO = 300;
    private static final int RETRY_UP_TO = 60;
    private static final int TRIES = 8;
    private static final int NEAR = 24;
    private static final int LANDMARKS = 50;
    private static final int ROUNDS = 40;

    /** A vertex wants to be at a distance from another. */
    private record Wish(int vertex, int other, int distance, double weight) {}

    private Stress() {}

    static List<Point> of(Graph graph) {
        // Seeded, so that a graph always gets the same picture.
        Random random = new SeededRandom(1);
        List<Wish> wishes = wishes(graph, random);
        Collections.shuffle(wishes, random);
        List<Point> best = settle(graph.size(), wishes, random);
        for (int attempt = 1; attempt < TRIES && graph.size() <= RETRY_UP_TO; attempt++) {
            List<Point> other = settle(graph.size(), wishes, random);
            if (Geometry.crossings(graph, other, Integer.MAX_VALUE)
                    < Geometry.crossings(graph, best, Integer.MAX_VALUE)) {
                best = other;
            }
        }
        return upright(graph, best);
    }

    private static List<Wish> wishes(Graph graph, Random random) {
        List<Wish> wishes = new ArrayList<>();
        boolean small = graph.size() <= ALL_PAIRS_UP_TO;
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            Interrupts.check();
            Reach near = Reach.from(graph, vertex, small ? graph.size() : NEAR + graph.degree(vertex));
            for (int at = 1; at < near.vertices().size(); at++) {
                int distance = near.distances().get(at);
                wishes.add(new Wish(vertex, near.vertices().get(at), distance, 1.0 / distance / distance));
            }
        }
        for (int count = 0; !small && count < LANDMARKS; count++) {
            Interrupts.check();
            int landmark = random.nextInt(graph.size());
            Reach all = Reach.from(graph, landmark, graph.size());
            for (int at = 1; at < graph.size(); at++) {
                int distance = all.distances().get(at);
                // A landmark stands in for the vertices around it, the more the farther it is.
                double standsFor = Math.min(at / 4.0 + 1, (double) graph.size() / LANDMARKS);
                wishes.add(new Wish(all.vertices().get(at), landmark, distance, standsFor / distance / distance));
            }
        }
        return wishes;
    }

    private static List<Point> settle(int size, List<Wish> wishes, Random random) {
        // Arrays, because chasing the shuffled records through memory would take most of the time.
        int[] vertex = wishes.stream().mapToInt(Wish::vertex).toArray();
        int[] other = wishes.stream().mapToInt(Wish::other).toArray();
        int[] distance = wishes.stream().mapToInt(Wish::distance).toArray();
        double[] weight = wishes.stream().mapToDouble(Wish::weight).toArray();
        double[] x = DoubleStream.generate(random::nextDouble).limit(size).toArray();
        double[] y = DoubleStream.generate(random::nextDouble).limit(size).toArray();
        double first = 1 / Arrays.stream(weight).min().orElse(1);
        int rounds = size <= ALL_PAIRS_UP_TO ? 3 * ROUNDS : ROUNDS;
        for (int round = 0; round < rounds; round++) {
            Interrupts.check();
            double pace = first * Math.pow(0.01 / first, round / (rounds - 1.0));
            for (int at = 0; at < vertex.length; at++) {
                double dx = x[vertex[at]] - x[other[at]];
                double dy = y[vertex[at]] - y[other[at]];
                double step = Geometry.clamped(pace * weight[at])
                        * (distance[at] / (Math.sqrt(dx * dx + dy * dy) + 1e-9) - 1)
                        / 2;
                x[vertex[at]] += step * dx;
                y[vertex[at]] += step * dy;
            }
        }
        return IntStream.range(0, size).mapToObj(at -> new Point(x[at], y[at])).toList();
    }

    /** Turns the picture so that its edges run across and down as far as they can. */
    private static List<Point> upright(Graph graph, List<Point> points) {
        double sin = 0;
        double cos = 0;
        for (Edge edge : graph.edges()) {
            Point arm = points.get(edge.high()).minus(points.get(edge.low()));
            sin += Math.sin(4 * Math.atan2(arm.y(), arm.x()));
            cos += Math.cos(4 * Math.atan2(arm.y(), arm.x()));
        }
        double turn = -Math.atan2(sin, cos) / 4;
        return points.stream().map(point -> point.turned(Point.ORIGIN, turn)).toList();
    }
}

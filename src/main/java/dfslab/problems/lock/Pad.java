package dfslab.problems.lock;

import dfslab.engine.graph.Edge;
import dfslab.engine.question.Notation;
import dfslab.engine.search.Path;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Message;
import dfslab.engine.text.Numbers;
import dfslab.engine.text.Size;
import dfslab.engine.text.Words;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** The dots of a lock, and which of them lie between which. A set of dots is a bit mask. */
public final class Pad implements Notation {
    public static final int MAX_DOTS = 20;
    private static final Map<Size, Pad> PADS = new ConcurrentHashMap<>();
    public static final Pad PHONE = of(new Size(3, 3));

    private final Size size;
    private final int[][] between;

    private Pad(Size size) {
        this.size = size;
        between = new int[dots()][dots()];
        for (int from = 0; from < dots(); from++) {
            for (int to = 0; to < dots(); to++) {
                int strides = BigInteger.valueOf(row(to) - row(from))
                        .gcd(BigInteger.valueOf(column(to) - column(from)))
                        .intValue();
                for (int stride = 1; stride < strides; stride++) {
                    between[from][to] |= 1 << (from + (to - from) / strides * stride);
                }
            }
        }
    }

    /** There is one pad of each size. */
    public static Pad of(Size size) {
        if (size.rows() < 2 || size.columns() < 2 || size.cells() > MAX_DOTS) {
            throw new BadInput("lock.size", size.toString(), MAX_DOTS);
        }
        return PADS.computeIfAbsent(size, Pad::new);
    }

    public Size size() {
        return size;
    }

    public int dots() {
        return size.cells();
    }

    int row(int dot) {
        return dot / size.columns();
    }

    int column(int dot) {
        return dot % size.columns();
    }

    /** The dots that a move passes over. */
    int between(int from, int to) {
        return between[from][to];
    }

    /** Whether the ends are next to each other, diagonals included. */
    boolean touches(Edge segment) {
        return Math.abs(row(segment.low()) - row(segment.high())) <= 1
                && Math.abs(column(segment.low()) - column(segment.high())) <= 1;
    }

    /** For each dot, the dots that the segments join it to. */
    int[] partners(List<Edge> segments) {
        int[] partners = new int[dots()];
        for (Edge segment : segments) {
            partners[segment.low()] |= 1 << segment.high();
            partners[segment.high()] |= 1 << segment.low();
        }
        return partners;
    }

    static int setOf(List<Integer> dots) {
        return dots.stream().mapToInt(dot -> 1 << dot).sum();
    }

    /** Every pair of dots, in rising order. */
    List<Edge> segments() {
        return IntStream.range(0, dots())
                .boxed()
                .flatMap(low -> IntStream.range(low + 1, dots()).mapToObj(high -> new Edge(low, high)))
                .toList();
    }

    static int endsOf(List<Edge> segments) {
        int ends = 0;
        for (Edge segment : segments) {
            ends |= 1 << segment.low() | 1 << segment.high();
        }
        return ends;
    }

    @Override
    public String move(int dot) {
        return Integer.toString(dot + 1);
    }

    @Override
    public String path(Path path) {
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < path.length(); at++) {
            text.append(at == 0 ? "" : " ").append(path.get(at) + 1);
        }
        return text.toString();
    }

    @Override
    public Path parse(String text) {
        return Path.of(Words.chained(text).stream().mapToInt(this::dot).toArray());
    }

    /** Reads a set of dots. It takes no dashes, since {@code 1-3} could mean two dots or three. */
    public List<Integer> parseDots(String text) {
        return Words.items(text).stream().map(this::dot).toList();
    }

    private int dot(String word) {
        return (int) Numbers.within(word, 1, dots(), Message.of("lock.a-dot")) - 1;
    }

    @Override
    public String toString() {
        return size.toString();
    }
}

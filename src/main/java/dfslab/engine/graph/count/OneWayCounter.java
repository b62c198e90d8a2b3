package dfslab.engine.graph.count;

import dfslab.engine.graph.DepthFirstTree;
import dfslab.engine.graph.Digraph;
import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Goal;
import dfslab.engine.graph.Graph;
import dfslab.engine.graph.Link;
import dfslab.engine.search.Progress;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Counts {@link Routes} in a graph that has one-way edges. A route leaves the <b>head</b>, which is the prefix's last vertex,
 * passes through <b>free</b> vertices, and finishes at the <b>tail</b>: the start of a cycle, or the end of a path.
 *
 * <p>For each set of free vertices and each member, it counts the paths through that set to that member. A layer has the sets of one
 * size, in rising order for each last vertex, so every table is read and written straight through.
 */
final class OneWayCounter {
    private static final int MOST_FREE = 23;
    /** With so many free vertices, a count is below 19!·e and so below the first modulus. */
    private static final int MOST_FREE_IN_ONE_PASS = 19;
    /** They share no factor, their product exceeds any count, and the sum of 23 remainders fits a long. */
    private static final long[] MODULI = {389_999_999_999_999_999L, 390_000_000_000_000_000L};

    private static final int SETS_PER_REPORT = 1 << 14;
    private static final int ANYWHERE = -1;

    private final Routes routes;
    private final Graph graph;
    private final int head;
    private final int tail;
    private final List<Integer> free;
    /** The forced edges that the prefix has not drawn. */
    private final Set<Edge> owed;

    private OneWayCounter(Routes routes) {
        this.routes = routes;
        graph = routes.graph();
        head = routes.prefix().last();
        tail = routes.goal().equals(Goal.CYCLE)
                ? routes.prefix().get(0)
                : routes.goal().end().orElse(ANYWHERE);
        owed = new HashSet<>(routes.forced());
        Edge.along(routes.prefix()).forEach(owed::remove);
        BitSet usable = new BitSet();
        usable.set(0, graph.size());
        routes.prefix().stream().forEach(usable::clear);
        if (!routes.goal().isSpanning()) {
            // Only a vertex between the head and the tail can be on a path.
            Graph backwards = Graph.of(
                    graph.names(), graph.links().stream().map(Link::reversed).toList());
            BitSet ahead = graph.moves(Digraph.Order.VERTEX)
                    .reachableFrom(head, vertex -> vertex == tail || !usable.get(vertex));
            usable.and(backwards.moves(Digraph.Order.VERTEX).reachableFrom(tail, vertex -> !usable.get(vertex)));
            usable.and(ahead);
        }
        free = usable.stream().filter(vertex -> vertex != tail).boxed().toList();
    }

    static BigInteger count(Routes routes, Progress progress) {
        return new OneWayCounter(routes).count(progress);
    }

    private BigInteger count(Progress progress) {
        boolean spanning = routes.goal().isSpanning();
        if (routes.goal().kind() == Goal.Kind.PATH && routes.prefix().contains(tail)) {
            return oneIf(tail == head && free.isEmpty() && owed.isEmpty());
        }
        Set<Integer> touched = new HashSet<>(free);
        touched.addAll(List.of(head, tail));
        if (!owed.stream().allMatch(edge -> touched.contains(edge.low()) && touched.contains(edge.high()))) {
            return BigInteger.ZERO;
        }
        Edge shortcut = Edge.of(head, tail);
        BigInteger direct = oneIf(finishesFrom(head)
                && (!spanning || free.isEmpty())
                && Set.of(shortcut).containsAll(owed));
        if (free.isEmpty() || owed.contains(shortcut)) {
            return direct;
        }
        return (spanning ? Optional.<BigInteger>empty() : withoutCycles())
                .orElseGet(() -> direct.add(overSubsets(progress)));
    }

    private static BigInteger oneIf(boolean holds) {
        return holds ? BigInteger.ONE : BigInteger.ZERO;
    }

    private boolean finishesFrom(int vertex) {
        return tail == ANYWHERE || graph.leads(vertex, tail);
    }

    /** If no path can come back to a vertex, one pass in topological order counts them all. Otherwise the result is empty. */
    private Optional<BigInteger> withoutCycles() {
        Set<Integer> inner = Set.copyOf(free);
        List<Link> arcs = graph.links().stream()
                .flatMap(link -> link.oneWay() ? Stream.of(link) : Stream.of(link, link.reversed()))
                .filter(link -> !link.isLoop()
                        && (link.from() == head || inner.contains(link.from()))
                        && (link.to() == tail || inner.contains(link.to())))
                .toList();
        Digraph moves = Graph.of(
                        graph.names(),
                        arcs.stream()
                                .map(link -> new Link(link.from(), link.to(), true))
                                .toList())
                .moves(Digraph.Order.VERTEX);
        DepthFirstTree tree = DepthFirstTree.of(new DepthFirstTree.Rules(moves, Set.of(), head, false));
        if (tree.meetings().stream().anyMatch(edge -> edge.edgeClass() == DepthFirstTree.EdgeClass.BACK)) {
            return Optional.empty();
        }
        BigInteger[] ways = new BigInteger[graph.size()];
        Arrays.fill(ways, BigInteger.ZERO);
        ways[head] = BigInteger.ONE;
        tree.lastFinishedFirst(tree.clock()).stream()
                .forEach(from -> moves.successors(from)
                        .filter(to -> owed.stream().noneMatch(edge -> bypasses(from, to, edge, tree)))
                        .forEach(to -> ways[to] = ways[to].add(ways[from])));
        return Optional.of(ways[tail]);
    }

    /** Whether an arc covers a part of the topological order that a forced edge has to cover. */
    private static boolean bypasses(int from, int to, Edge forced, DepthFirstTree tree) {
        int one = tree.finished(forced.low());
        int other = tree.finished(forced.high());
        return !forced.equals(Edge.of(from, to))
                && tree.finished(from) > Math.min(one, other)
                && tree.finished(to) < Math.max(one, other);
    }

    /** Counts the routes that pass at least one free vertex. */
    private BigInteger overSubsets(Progress progress) {
        int size = free.size();
        double choices = free.stream()
                .mapToDouble(
                        vertex -> Math.max(1, graph.moves(Digraph.Order.VERTEX).degree(vertex)))
                .reduce(1, (product, degree) -> product * degree);
        boolean searchIsQuicker = size > 12 && choices < Math.pow(2, size - 2);
        if (size > MOST_FREE
                || searchIsQuicker
                || 2L * Long.BYTES * size * SubsetCounter.choose(size - 1, size / 2) > progress.memory()) {
            throw new FrontierTooWide();
        }
        if (size <= MOST_FREE_IN_ONE_PASS) {
            return BigInteger.valueOf(new Pass(MODULI[0], progress).count());
        }
        // The moduli differ by 1, which makes the Chinese remainder theorem this short.
        long first = new Pass(MODULI[0], progress.showing(done -> done / 2)).count();
        long second = new Pass(MODULI[1], progress.showing(done -> (1 + done) / 2)).count();
        return BigInteger.valueOf(Math.floorMod(first - second, MODULI[1]))
                .multiply(BigInteger.valueOf(MODULI[0]))
                .add(BigInteger.valueOf(first));
    }

    /** The free vertices that pass a test, as a bit mask. */
    private int maskOf(IntPredicate test) {
        return IntStream.range(0, free.size())
                .filter(at -> test.test(free.get(at)))
                .map(at -> 1 << at)
                .sum();
    }

    private int partnersOf(int vertex) {
        return maskOf(other -> owed.contains(Edge.of(vertex, other)));
    }

    /** One count, modulo a number. */
    private final class Pass {
        private final long modulus;
        private final Progress progress;
        private final int size = free.size();
        private final int[] predecessors = free.stream()
                .mapToInt(to -> maskOf(from -> graph.leads(from, to)))
                .toArray();
        private final int[] partners =
                free.stream().mapToInt(OneWayCounter.this::partnersOf).toArray();
        private final int afterHead = partnersOf(head);
        private final int beforeTail = partnersOf(tail);
        private final int finishers = maskOf(OneWayCounter.this::finishesFrom);
        private final int required =
                maskOf(vertex -> routes.goal().isSpanning() || owed.stream().anyMatch(edge -> edge.touches(vertex)));
        private long setsDone;
        private long total;

        Pass(long modulus, Progress progress) {
            this.modulus = modulus;
            this.progress = progress;
        }

        long count() {
            long[][] layer = new long[size][1];
            for (int first = 0; first < size; first++) {
                layer[first][0] = graph.leads(head, free.get(first)) ? 1 : 0;
            }
            for (int members = 1; members <= size; members++) {
                layer = extended(layer, members);
            }
            return total;
        }

        /** Adds the paths of a layer that can finish to the total, and returns the layer of the sets with one more vertex. */
        private long[][] extended(long[][] layer, int members) {
            long[][] longer = new long[size][SubsetCounter.choose(size - 1, members)];
            int[] read = new int[size];
            int[] written = new int[size];
            long[] endingIn = new long[size];
            int all = (1 << size) - 1;
            // The head's forced neighbour comes first. If the head is also the tail, that neighbour may come last
            // instead.
            int tooLate = head == tail && members + 1 == size ? 0 : afterHead;
            for (int set = (1 << members) - 1; set <= all; set = SubsetCounter.nextOfSameSize(set)) {
                if (++setsDone % SETS_PER_REPORT == 0) {
                    progress.report((double) setsDone / all);
                }
                int reached = 0;
                for (int rest = set; rest != 0; rest &= rest - 1) {
                    int last = Integer.numberOfTrailingZeros(rest);
                    endingIn[last] = layer[last][read[last]++];
                    reached |= endingIn[last] == 0 ? 0 : 1 << last;
                }
                if ((set & required) == required) {
                    total = (total + sum(endingIn, reached & finishers & onlyOneOf(head == tail ? 0 : beforeTail)))
                            % modulus;
                }
                for (int rest = all & ~set; rest != 0; rest &= rest - 1) {
                    int next = Integer.numberOfTrailingZeros(rest);
                    // A forced neighbour that is on the path already must be the vertex just before.
                    int lasts = (tooLate >> next & 1) != 0
                            ? 0
                            : reached & predecessors[next] & onlyOneOf(partners[next] & set);
                    longer[next][written[next]++] = sum(endingIn, lasts);
                }
            }
            return longer;
        }

        /** The vertices that can be last if each of a set has to be: any for an empty set, and none for two or more. */
        private int onlyOneOf(int set) {
            return set == 0 ? -1 : Integer.bitCount(set) == 1 ? set : 0;
        }

        private long sum(long[] counts, int set) {
            long sum = 0;
            for (int rest = set; rest != 0; rest &= rest - 1) {
                sum += counts[Integer.numberOfTrailingZeros(rest)];
            }
            return sum < modulus ? sum : sum % modulus;
        }
    }
}

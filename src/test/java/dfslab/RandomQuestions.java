package dfslab;

import dfslab.engine.graph.Digraph;
import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Goal;
import dfslab.engine.graph.Graph;
import dfslab.engine.graph.Link;
import dfslab.engine.marks.HasMarks;
import dfslab.engine.marks.Marks;
import dfslab.engine.question.Mistake;
import dfslab.engine.question.Question;
import dfslab.engine.question.Tactics;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.search.Refusal;
import dfslab.engine.search.Step;
import dfslab.engine.search.Walk;
import dfslab.engine.text.Size;
import dfslab.problems.board.DotMarks;
import dfslab.problems.cut.CutQuestion;
import dfslab.problems.cut.Grid;
import dfslab.problems.cut.Symmetry;
import dfslab.problems.cycles.CyclesQuestion;
import dfslab.problems.dfs.DfsQuestion;
import dfslab.problems.dfs.Topic;
import dfslab.problems.graph.Network;
import dfslab.problems.lock.LockQuestion;
import dfslab.problems.lock.Pad;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Small random questions of every problem, with every option, from a seed. */
public final class RandomQuestions {
    private RandomQuestions() {}

    public static Question of(long seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        Question question = switch (Math.floorMod(seed, 11)) {
            case 0, 3 -> lock(random);
            case 1, 4 -> cycles(random);
            case 10 -> random.nextBoolean() ? cycles(random) : dfs(random);
            case 7 -> subsets(random);
            case 8 -> queens(random);
            case 9 -> maze(random);
            case 6 -> permutations(random);
            default -> cut(random);
        };
        Set<Refusal> pruning = question.pruningRules().stream()
                .filter(rule -> random.nextInt(3) == 0)
                .collect(Collectors.toSet());
        return question.with(new Tactics(prefix(question, random), pruning, Optional.empty()));
    }

    /** One in four has a mistake, where one is on offer. */
    public static Question maybeFaulty(long seed) {
        Question question = of(seed);
        List<Mistake> mistakes = question.mistakes();
        return seed % 4 != 0 || mistakes.isEmpty() ? question : question.withMistake(pick(mistakes, new Random(seed)));
    }

    private static Question lock(Random random) {
        Pad pad = Pad.of(
                pick(List.of(new Size(2, 2), new Size(2, 3), new Size(3, 2), new Size(2, 3), new Size(2, 4)), random));
        List<Edge> segments = LockQuestion.on(pad).edges();
        int shortest = 1 + random.nextInt(4);
        int longest = shortest + random.nextInt(Math.min(6, pad.dots()) - shortest + 1);
        Supplier<List<Integer>> dots = () -> random.ints(Math.max(0, random.nextInt(6) - 3), 0, pad.dots())
                .boxed()
                .toList();
        return LockQuestion.on(pad)
                .with(new DotMarks(dots.get(), dots.get()))
                .with(marks(segments, random))
                .withLengths(shortest, longest);
    }

    /** Two in three graphs have one-way edges, and some have loops. Their links come in any order. */
    public static Graph graph(Random random, int size) {
        int oneWayShare = pick(List.of(0, 5, 10), random);
        List<Link> links = new ArrayList<>(List.of(new Link(0, 1, oneWayShare > 0)));
        for (int from = 0; from < size; from++) {
            for (int to = 0; to < size; to++) {
                if (random.nextInt(from == to ? 100 : oneWayShare > 0 ? 10 : 13) < 6) {
                    links.add(new Link(from, to, random.nextInt(10) < oneWayShare));
                }
            }
        }
        Collections.shuffle(links, random);
        return Graph.of(Graph.numbered(size, List.of()).names(), links);
    }

    public static CyclesQuestion cycles(Random random) {
        int size = 2 + random.nextInt(6);
        Graph graph = graph(random, size);
        return new CyclesQuestion(
                        Network.of(graph),
                        Goal.CYCLE,
                        random.nextInt(size),
                        marks(graph.edges(), random),
                        pick(List.of(Digraph.Order.values()), random),
                        !graph.isDirected() && random.nextInt(3) == 0,
                        Tactics.NONE)
                .withGoal(pick(
                        List.of(
                                Goal.CYCLE,
                                Goal.CYCLE,
                                Goal.PATH,
                                Goal.PATH.endingAt(random.nextInt(size)),
                                Goal.of(Goal.Kind.SIMPLE_PATH).endingAt(random.nextInt(size))),
                        random));
    }

    public static DfsQuestion dfs(Random random) {
        CyclesQuestion cycles = cycles(random);
        return DfsQuestion.on(cycles.network())
                .withStart(cycles.start())
                .withOrder(cycles.order())
                .with(new Marks(List.of(), cycles.marks().unseen()))
                .with(pick(List.of(Topic.values()), random));
    }

    private static Question cut(Random random) {
        int even = 2 + 2 * random.nextInt(3);
        int other = 2 + random.nextInt(even == 6 ? 4 : 5);
        CutQuestion cut = new CutQuestion(
                new Grid(random.nextBoolean() ? new Size(even, other) : new Size(other, even)),
                pick(List.of(Symmetry.values()), random),
                Marks.NONE,
                Tactics.NONE);
        return random.nextBoolean() ? cut : cut.with(marks(cut.edges(), random));
    }

    private static Question permutations(Random random) {
        int size = 1 + random.nextInt(5);
        String items = random.ints(size, 1, 6).mapToObj(Integer::toString).collect(Collectors.joining(","));
        return Samples.question("permutations --items " + items + " --length " + (1 + random.nextInt(size)));
    }

    public static Question subsets(Random random) {
        int size = 1 + random.nextInt(6);
        String items = random.ints(size, -3, 6).mapToObj(Integer::toString).collect(Collectors.joining(","));
        return marked(
                "subsets --items=" + (size == 1 ? "1" : items)
                        + (random.nextBoolean() ? "" : " --choose " + random.nextInt(size + 1))
                        + (random.nextBoolean() ? "" : " --sum=" + (random.nextInt(9) - 2)),
                random);
    }

    public static Question queens(Random random) {
        return marked("queens --size " + (1 + random.nextInt(6)), random);
    }

    private static Question marked(String scene, Random random) {
        HasMarks question = (HasMarks) Samples.question(scene);
        return random.nextInt(3) == 0 ? question : question.with(marks(question.edges(), random));
    }

    /** The rows of a map, with commas between them. */
    public static String map(Random random, boolean withEnd) {
        int columns = 1 + random.nextInt(4);
        int rows = (columns == 1 ? 2 : 1) + random.nextInt(3);
        List<String> cells = new ArrayList<>(List.of("S", withEnd ? "T" : "."));
        while (cells.size() < rows * columns) {
            cells.add(random.nextInt(6) == 0 ? "#" : ".");
        }
        Collections.shuffle(cells, random);
        return String.join("", cells).replaceAll("(.{" + columns + "})(?!$)", "$1,");
    }

    private static Question maze(Random random) {
        String goal = pick(List.of("simple-path", "simple-path", "path", "visit"), random);
        String more = goal.equals("visit")
                ? pick(List.of("", " --forest"), random) + pick(List.of("", " --neighbours 8"), random)
                : "";
        return Samples.question("maze --goal " + goal + more + " --rows "
                + map(random, goal.equals("simple-path") || random.nextBoolean()));
    }

    private static Marks marks(List<Edge> edges, Random random) {
        Supplier<List<Edge>> some = () -> Stream.generate(() -> pick(edges, random))
                .limit(Math.max(0, random.nextInt(5) - 1))
                .toList();
        return new Marks(some.get(), random.nextBoolean() ? List.of() : some.get());
    }

    /** Usually empty; otherwise candidates at random, of which the last may be refused. */
    private static Path prefix(Question question, Random random) {
        Call call = Call.root(question.withoutSymmetry().root());
        if (random.nextInt(3) > 0 || !question.hasSolutions()) {
            return Path.EMPTY;
        }
        while (call.state().candidateCount() > 0 && random.nextInt(4) > 0) {
            Step step = Walk.tryCandidate(call, random.nextInt(call.state().candidateCount()));
            if (step.kind() == Step.Kind.REFUSE && random.nextInt(5) == 0) {
                return step.path();
            }
            call = step.call();
        }
        return call.path();
    }

    public static <T> T pick(List<T> items, Random random) {
        return items.get(random.nextInt(items.size()));
    }
}

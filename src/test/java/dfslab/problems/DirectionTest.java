package dfslab.problems;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.RandomQuestions;
import dfslab.Samples;
import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Goal;
import dfslab.engine.graph.Graph;
import dfslab.engine.graph.Link;
import dfslab.engine.graph.text.EdgeList;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import dfslab.engine.solve.ResultIndex;
import dfslab.engine.solve.Solver;
import dfslab.io.graph.GraphFiles;
import dfslab.problems.cycles.CyclesQuestion;
import dfslab.problems.dfs.DepthFirst;
import dfslab.problems.dfs.DfsQuestion;
import dfslab.problems.dfs.Topic;
import dfslab.problems.graph.GraphEdit;
import dfslab.problems.graph.GraphQuestion;
import dfslab.problems.graph.Network;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every goal on graphs with one-way edges, against searches that share no code with the product. */
class DirectionTest {
    private static final String FOUR = "cycles list --goal visit --edges p>q,q>t,t>s,s>q,p>s,r>t,r>w,w>w";

    /** The successors of a vertex, straight from the links. */
    private static List<Integer> successors(GraphQuestion question, int vertex) {
        List<Link> links = question.graph().links();
        List<Integer> listed = new ArrayList<>();
        for (Link link : links) {
            if (link.from() == vertex) {
                listed.add(link.to());
            } else if (link.to() == vertex && !link.oneWay() && !links.contains(link.reversed())) {
                listed.add(link.from());
            }
        }
        listed.removeIf(next -> question.marks().unseen().contains(Edge.of(vertex, next)));
        switch (question.order()) {
            case VERTEX -> Collections.sort(listed);
            case REVERSED -> Collections.reverse(listed);
            case LISTED -> {}
        }
        return listed;
    }

    private static void extend(CyclesQuestion question, Path path, List<Path> found) {
        Goal goal = question.goal();
        List<Integer> next = successors(question, path.last());
        boolean closes = goal.equals(Goal.CYCLE);
        boolean reaches = (!goal.isSpanning()
                        || path.length() == question.graph().size())
                && (closes
                        ? next.contains(question.start())
                                && (path.length() != 2 || question.graph().hasOneWay(path.last(), question.start()))
                        : goal.mayEndAt(path.last()));
        List<Integer> firsts = successors(question, question.start());
        if (reaches
                && Edge.along(closes ? path.plus(question.start()) : path)
                        .containsAll(question.marks().seen())
                && (!question.undirected() || firsts.indexOf(path.get(1)) < firsts.indexOf(path.last()))) {
            found.add(path);
        }
        next.stream()
                .filter(vertex -> !path.contains(vertex))
                .forEach(vertex -> extend(question, path.plus(vertex), found));
    }

    @Property(tries = 3000, seed = "1")
    void everyGoalCountsAndListsWhatABruteForceFinds(@ForAll long seed) {
        Random random = new Random(seed);
        CyclesQuestion whole = RandomQuestions.cycles(random);

        List<Path> all = new ArrayList<>();
        extend(whole, Path.of(whole.start()), all);
        Path prefix =
                all.isEmpty() ? Path.EMPTY : RandomQuestions.pick(all, random).first(random.nextInt(8));
        Question question = whole.withPrefix(prefix);
        List<Path> expected =
                all.stream().filter(path -> path.startsWith(prefix)).toList();
        assertThat(Samples.solutions(question)).as("%s", question).isEqualTo(expected);
        assertThat(Samples.solutions(Solver.fullyPruned(question)))
                .as("%s", question)
                .isEqualTo(expected);
        assertThat(Samples.count(question)).as("%s", question).isEqualTo(expected.size());
        assertThat(Solver.plainZero(question).isEmpty() || expected.isEmpty()).isTrue();
        ResultIndex index = new ResultIndex(question, Progress.NONE);
        for (int at = 0; at < expected.size(); at += 7) {
            assertThat(index.get(BigInteger.valueOf(at + 1), Progress.NONE)).isEqualTo(expected.get(at));
        }
    }

    private static void dfs(DfsQuestion question, int vertex, int[][] times, int[] clock, List<String> edges) {
        times[vertex][0] = ++clock[0];
        for (int next : successors(question, vertex)) {
            String reverse = (next + 1) + "\t" + (vertex + 1) + "\t";
            if (!question.graph().hasOneWay(vertex, next)
                    && edges.stream().anyMatch(edge -> edge.startsWith(reverse))) {
                continue;
            }
            edges.add((vertex + 1) + "\t" + (next + 1) + "\t"
                    + (times[next][0] == 0
                            ? "tree"
                            : times[next][1] == 0 ? "back" : times[next][0] > times[vertex][0] ? "forward" : "cross"));
            if (times[next][0] == 0) {
                dfs(question, next, times, clock, edges);
            }
        }
        times[vertex][1] = ++clock[0];
    }

    @Property(tries = 600, seed = "2")
    void plainDfsHasTheTimesAndEdgeClassesOfTheTextbook(@ForAll long seed) {
        DfsQuestion question = RandomQuestions.dfs(new Random(seed));
        int[][] times = new int[question.graph().size()][2];
        int[] clock = {0};
        List<String> edges = new ArrayList<>();
        dfs(question, question.start(), times, clock, edges);
        for (int root = 0; root < times.length && question.topic() != Topic.TREE; root++) {
            if (times[root][0] == 0) {
                dfs(question, root, times, clock, edges);
            }
        }
        DepthFirst problem = new DepthFirst(GraphFiles.INSTANCE);
        assertThat(problem.report(question, "edges")).as("%s", question).isEqualTo(edges);
        assertThat(problem.report(question, "times"))
                .containsExactlyInAnyOrderElementsOf(IntStream.range(0, times.length)
                        .filter(vertex -> times[vertex][0] > 0)
                        .mapToObj(vertex -> (vertex + 1) + "\t" + times[vertex][0] + "\t" + times[vertex][1])
                        .toList());
    }

    @Test
    void countsBeyondALongAreExact() {
        assertThat(Samples.run("cycles count --graph complete:22 --direction one-way --goal simple-path --end 22")
                        .out())
                .isEqualTo((1 << 20) + "\n");
        Graph complete = Graph.of(
                Graph.numbered(22, List.of()).names(),
                IntStream.range(0, 22 * 22)
                        .mapToObj(at -> new Link(at / 22, at % 22, true))
                        .toList());
        assertThat(Solver.count(CyclesQuestion.on(Network.of(complete)), Progress.NONE))
                .isEqualTo(new BigInteger("51090942171709440000"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
cycles count --edges a>b,b>c,a>c | 0
cycles list --edges a>b,b>c,c-a | a b c a
cycles list --edges a>b,b>a | a b a
cycles count --edges a>b,b>c,c>a --direction two-way | 2
cycles count --edges a>b,b>c,c>a --seen c>a | 1
cycles count --goal simple-path --graph grid:8x8 --end 64 | 789360053252
cycles count --goal simple-path --graph grid:20x20 --direction one-way --end 400 | 35345263800
cycles list --goal visit --edges a-c,a-b,a-d --order listed | a c b d
cycles list --goal visit --edges a-c,a-b,a-d --order reversed | a d b c
cycles list --goal visit --graph tasks --as topological | E F A D B C G
cycles list --goal visit --graph tasks --mistake no-visited-test | A B C G D C G G
cycles list --goal visit --graph arrows --mistake mark-on-push | A B F D E
""")
    void aCommandPrints(String command, String line) {
        assertThat(Samples.run(command).out()).isEqualTo(line + "\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
cycles count --edges a>b,b>c,c>a --undirected | cannot be turned round
cycles count --edges a>b,b>c,c>a --seen a>c | Write c>a
cycles count --goal simple-path | need an end
cycles count --forest | needs --goal visit
cycles count --edges a>b,b>c,a>c | no Hamiltonian cycle: no edge leads out of c
cycles count --edges a-b,b-c,c-a,c-d | There is no Hamiltonian cycle
cycles list --goal visit --graph arrows --as topological | the cycle B F D B
cycles list --goal visit --graph domino --unseen A-D,B-E --as topological | two-way edge
cycles rank --goal visit --graph arrows A E D B F | Valid, with other choices: this is a depth-first search. After A it takes E, where ours takes B. Ours gives it too
cycles rank --goal visit --graph arrows A B D F E | In place 3 it has to go on from B
cycles rank --goal visit --graph arrows ABF | would still visit D
cycles rank --goal visit --graph arrows A B F D E C | cannot be reached
cycles rank --goal visit --graph arrows A B F B | second time
""")
    void aCommandSays(String command, String words) {
        assertThat(Samples.run(command).err()).contains(words);
    }

    @Test
    void theForestHasAllFourClassesOfEdge() {
        assertThat(Samples.run(FOUR + " --forest --as edges").out())
                .isEqualTo("p q tree;q t tree;t s tree;s q back;p s forward;r t cross;r w tree;w w back;"
                        .replace(' ', '\t')
                        .replace(';', '\n'));
        assertThat(Samples.run("cycles list --goal visit --graph arrows --as edges")
                        .out())
                .contains("tree", "back", "forward", "cross");
        assertThat(Samples.run("cycles rank --goal visit --graph arrows --forest A->B->F->D->E->C->G")
                        .out())
                .isEqualTo("1\n");
    }

    @Test
    void aDrawnGraphKeepsItsDirectionInItsSceneAndItsFile() {
        Setup setup = Setup.of(Samples.question("cycles --edges a-b,b>c,c>c"));
        setup = new GraphEdit(setup).toggling(new Link(2, 0, true));
        setup = new GraphEdit(setup).toggling(new Link(2, 1, true));
        Graph graph = new GraphEdit(setup).graph();
        assertThat(EdgeList.write(graph)).isEqualTo("a-b,b>c,c>c,c>a,c>b");
        assertThat(Samples.graph(new GraphEdit(setup).asDot(GraphFiles.INSTANCE), "", null, 1)
                        .graph())
                .isEqualTo(graph);
    }
}

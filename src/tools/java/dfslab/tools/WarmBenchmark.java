package dfslab.tools;

import dfslab.cli.Scenes;
import dfslab.puzzle.Question;
import dfslab.puzzle.lock.LockQuestion;
import dfslab.search.Census;
import dfslab.search.KnownTree;
import dfslab.search.Position;
import dfslab.search.Progress;
import dfslab.search.Puzzle;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** What happens between a click and the next frame, measured with JMH. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(
        value = 1,
        jvmArgs = {"-Xmx256m", "-XX:TieredStopAtLevel=1"})
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 8, time = 1)
public class WarmBenchmark {
    public static void main(String[] args) throws IOException {
        org.openjdk.jmh.Main.main(args);
    }

    @State(Scope.Thread)
    public static class Click {
        LockQuestion small = (LockQuestion) Scenes.parse("lock --seen 2-4").question();
        Question large = Scenes.parse("lock --size 4 --seen 1-6").question();
    }

    @State(Scope.Thread)
    public static class Search {
        @Param({"lock", "cycles", "cut"})
        String scene;

        Puzzle puzzle;
        KnownTree tree;
        Random random = new Random(1);

        @Setup
        public void survey() {
            puzzle = Scenes.parse(scene).question().puzzle();
            tree = Census.of(puzzle, Census.Limits.WINDOW, Progress.NONE).tree();
        }
    }

    @Benchmark
    public int textbook3x3(Click click) {
        return new Textbook(click.small.marks().seen()).count();
    }

    @Benchmark
    public BigInteger count3x3(Click click) {
        return click.small.count(Progress.NONE);
    }

    @Benchmark
    public BigInteger count4x4(Click click) {
        return click.large.count(Progress.NONE);
    }

    @Benchmark
    @BenchmarkMode(Mode.SampleTime)
    public Optional<Position> seek(Search search) {
        return search.tree.step(1 + search.random.nextLong(search.tree.known().steps()));
    }

    /** Cold, as a user meets it: the first census of each of several fresh processes. */
    @Benchmark
    @BenchmarkMode(Mode.SingleShotTime)
    @Fork(3)
    @Warmup(iterations = 0)
    @Measurement(iterations = 1)
    public Census firstCensus(Fresh fresh) {
        return Census.of(fresh.puzzle, Census.Limits.WINDOW, Progress.NONE);
    }

    @State(Scope.Thread)
    public static class Fresh {
        @Param({"lock", "cycles", "cut"})
        String scene;

        Puzzle puzzle;

        @Setup
        public void ask() {
            puzzle = Scenes.parse(scene).question().puzzle();
        }
    }
}

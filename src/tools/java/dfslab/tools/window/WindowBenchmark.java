package dfslab.tools.window;

import dfslab.App;
import dfslab.engine.listing.CodeLanguage;
import dfslab.engine.listing.Program;
import dfslab.engine.picture.Point;
import dfslab.engine.problem.Problem;
import dfslab.engine.question.HasListing;
import dfslab.engine.question.Setup;
import dfslab.engine.text.Assets;
import dfslab.problems.board.Diagram;
import dfslab.problems.board.EdgeBoard;
import dfslab.teach.command.Command;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCombination;

/** Measures the real window at 1366×768: its first frame, its frame times, its stalls, and its use of CPU and heap. */
public final class WindowBenchmark {
    private static final int FRAMES = 240;
    /** Few enough to lie within the animation even at half the rate. */
    private static final int FRAMES_OF_A_FOLD = 48;

    private static final int IDLE_SECONDS = 5;
    private static final int CLICKS = 15;

    private WindowBenchmark() {}

    public static void main(String[] args) throws Exception {
        RealWindow window = new RealWindow();
        List<Problem> puzzles = App.standard().problems().subList(0, 3);
        System.out.println(
                "first frame: " + ManagementFactory.getRuntimeMXBean().getUptime() + " ms after launch");
        window.awaitFrames(60);
        for (int number = puzzles.size(); number >= 1; number--) {
            window.showTab(number);
            explore(window, puzzles.get(number - 1));
        }
        fold(window);
        window.awaitText("step", "of 4,284,091");
        window.awaitFrames(60);
        System.out.printf(
                Locale.ROOT, "longest stall while 389,112 results stream in: %.0f ms%n", longestStall(window));
        for (int number = 1; number <= puzzles.size(); number++) {
            String tab = puzzles.get(number - 1).id();
            window.showTab(number);
            window.press(Command.RESTART, Command.PLAY);
            report(window, tab + " at 4 steps/s");
            window.press(Command.FASTER, Command.FASTER, Command.FASTER);
            report(window, tab + " at 100 steps/s");
            window.press(Command.PLAY);
        }
        Thread.sleep(5_000);
        long before = cpuMillis();
        Thread.sleep(IDLE_SECONDS * 1_000L);
        System.out.printf(
                Locale.ROOT, "CPU when paused: %.1f%% of a core%n", (cpuMillis() - before) / (10.0 * IDLE_SECONDS));
        System.gc();
        System.out.println("heap in use: "
                + (ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20) + " MB of "
                + (Runtime.getRuntime().maxMemory() >> 20));
        myCode(window, 3, "cut", "#include <bits/stdc++.h>\n");
        myCode(window, 3, "cut", "");
        myCode(window, 1, "lock", "");
        anyRecursion(window, "fib.cpp", "cin >> n;", "n = 28;");
        anyRecursion(window, "fib.py", "int(input())", "28");
        window.showTab(1);
        window.press(Command.WATCH, Command.FIND_ALL);
        // The product ends the process itself, in mid-search.
        window.press(Command.QUIT);
    }

    /** Marks and unmarks edges all over the board, then plays with one mark. It leaves the tab unmarked, in Watch. */
    private static void explore(RealWindow window, Problem problem) throws InterruptedException {
        Diagram diagram = ((EdgeBoard) Setup.of(problem.standard()).draw()).diagram();
        List<Point> edges = diagram.lines().values().stream()
                .flatMap(line -> IntStream.range(20, 80)
                        // A click near another line would only ask which one is meant.
                        .filter(part -> IntStream.rangeClosed(part - 2, part + 2)
                                .mapToObj(near -> line.at(near / 100.0))
                                .allMatch(point -> diagram.dotAt(point).isEmpty()
                                        && diagram.edgesAt(point).size() == 1))
                        .mapToObj(part -> line.at(part / 100.0))
                        .limit(1))
                .limit(CLICKS)
                .toList();
        Random random = new Random(1);
        double[] millis = new double[edges.size()];
        for (int click = 0; click < millis.length; click++) {
            Point edge = edges.get(click);
            window.press(Command.CLEAR_MARKS);
            // A click comes at any moment between two frames.
            Thread.sleep(150 + random.nextInt(17));
            millis[click] = window.millisUntilChanged("count", () -> window.clickBoard(edge));
        }
        double first = millis[0];
        Arrays.sort(millis);
        System.out.printf(
                Locale.ROOT,
                "%-6s click to frame: median %.1f ms, worst %.1f ms, first %.1f ms; target 17 ms%n",
                problem.id(),
                millis[millis.length / 2],
                millis[millis.length - 1],
                first);
        System.out.printf(
                Locale.ROOT,
                "%-6s Play to first path: %.0f ms; target 1,000 ms%n",
                problem.id(),
                window.millisUntilChanged("sentence", ((Button)
                        RealWindow.read(() -> window.scene().lookup("#command-play")))::fire));
        report(window, problem.id() + " at 1 solution/s");
        window.press(Command.PLAY, Command.CLEAR_MARKS, Command.WATCH);
    }

    /** Folds the dodecahedron and flattens it, in Explore. It comes back to the first tab. */
    private static void fold(RealWindow window) {
        window.showTab(2);
        window.press(Command.EXPLORE, Command.RESTART);
        for (String way : List.of("folding", "flattening")) {
            window.awaitFrames(60);
            window.press(List.of(KeyCombination.keyCombination("S")));
            report(window, way, FRAMES_OF_A_FOLD);
        }
        window.press(Command.WATCH);
        window.showTab(1);
    }

    /** Runs our own C++ program without its pruning, on the contest's sample. */
    private static void myCode(RealWindow window, int tab, String problem, String header) {
        window.showTab(tab);
        long pressed = window.runProgram(header
                + new Program(
                                (HasListing) App.standard()
                                        .scenes()
                                        .problem(problem)
                                        .orElseThrow()
                                        .standard(),
                                CodeLanguage.CPP)
                        .forContest(
                                (HasListing) App.standard()
                                        .scenes()
                                        .problem(problem)
                                        .orElseThrow()
                                        .standard(),
                                false));
        window.awaitText("sentence", " calls extend(");
        System.out.printf(
                Locale.ROOT,
                "%-6s Run to the first call drawn: %.2f s %s%n",
                problem,
                (System.nanoTime() - pressed) / 1e9,
                header.strip());
        window.press(Command.PLAY);
    }

    /** Runs an example for a million calls. */
    private static void anyRecursion(RealWindow window, String example, String reading, String given) {
        long pressed =
                window.runProgram(Assets.text("examples/" + example + ".txt").replace(reading, given));
        window.awaitText("sentence", " calls fib(");
        System.out.printf(
                Locale.ROOT,
                "%s, a million calls, Run to the first one drawn: %.2f s%n",
                example,
                (System.nanoTime() - pressed) / 1e9);
        window.press(Command.PLAY);
    }

    private static long cpuMillis() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis();
    }

    /** The longest that a task waits for the UI thread, in milliseconds. */
    private static double longestStall(RealWindow window) throws InterruptedException {
        CompletableFuture<Void> search = CompletableFuture.runAsync(() -> {
            window.press(Command.FIND_ALL);
            window.awaitText("found-so-far", "389,112");
        });
        long longest = 0;
        while (!search.isDone()) {
            long asked = System.nanoTime();
            longest = Math.max(longest, RealWindow.read(System::nanoTime) - asked);
            Thread.sleep(2);
        }
        return longest / 1e6;
    }

    private static void report(RealWindow window, String what) {
        report(window, what, FRAMES);
    }

    private static void report(RealWindow window, String what, int frames) {
        long[] times = window.awaitFrames(frames + 1);
        double[] gaps = IntStream.range(0, frames)
                .mapToDouble(at -> (times[at + 1] - times[at]) / 1e6)
                .sorted()
                .toArray();
        System.out.printf(
                Locale.ROOT,
                "%-22s frame: median %.1f ms, 95th percentile %.1f ms%n",
                what,
                gaps[frames / 2],
                gaps[frames * 95 / 100]);
    }
}

package dfslab.tools;

import static java.util.stream.Collectors.joining;

import dfslab.engine.graph.Graph;
import dfslab.engine.graph.NamedGraphs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;

/** Times whole runs, from launch to exit, with a 2 GB heap: of the jar, or of the launcher that the argument names. */
public final class ProcessBenchmark {
    private static final int RUNS = 3;
    private static final Path SCRATCH = Path.of("target", "benchmark");

    private record Job(String command, double target) {}

    private ProcessBenchmark() {}

    public static void main(String[] args) throws Exception {
        Files.createDirectories(SCRATCH);
        shuffled("grid:8x8", "grid.col");
        shuffled("truncated-icosahedron", "football.col");
        for (Job job : List.of(
                new Job("cut count", 0.17),
                new Job("lock list", 1),
                new Job("lock count --size 4x5", 4),
                new Job("cut count --size 10", 1.5),
                new Job("cut count --size 12", 4),
                new Job("cut count --size 14", 60),
                new Job("cycles count --graph grid:14x14", 3),
                new Job("cycles count --graph hypercube:5", 4),
                new Job("cut list --size 10 --from 300000000 --limit 1000", 4),
                new Job("cycles list --graph grid:10x10 --from 900000000000 --limit 1000", 4),
                new Job("lock list --size 4x5 --from 100000000000000000 --limit 1000", 4),
                new Job("cycles list --graph football --from 2000 --limit 1000", 4),
                new Job("cut list --size 12 --from 10000000000000 --limit 1", 10),
                new Job("cycles list --graph knight:6x8 --from 100000000 --limit 1", 10),
                new Job("cut list --size 14 --from 3000000000000000000 --limit 1", 60),
                new Job("cycles list --graph grid:14x14 --from 100000000000000000000000000 --limit 1", 60),
                new Job("queens count --size 16", 2.7),
                new Job("maze count --size 12", 3),
                new Job("subsets count --size 40 --sum 410", 1),
                new Job("cycles count --file grid.col", 1.5),
                new Job("cycles count --file football.col", 1.5),
                new Job("lock render --solution 200000 --width 1920 -o board.png", 1.5),
                new Job("cut render --sheet -o sheet.png", 3),
                new Job("cycles render --steps 1-100 --width 800 -o steps.gif", 5))) {
            double[] seconds = new double[RUNS];
            for (int run = 0; run < RUNS; run++) {
                seconds[run] = time(args, job.command());
            }
            Arrays.sort(seconds);
            System.out.printf(
                    Locale.ROOT,
                    "%-58s median %5.2f s, worst %5.2f s, target %4.1f s%n",
                    job.command(),
                    seconds[RUNS / 2],
                    seconds[RUNS - 1],
                    job.target());
        }
        System.out.println("steps.gif: " + Files.size(SCRATCH.resolve("steps.gif")) / 1024 + " KB, target 2048 KB");
    }

    private static double time(String[] launcher, String command) throws Exception {
        List<String> words = new ArrayList<>(
                launcher.length > 0
                        ? List.of(Path.of(launcher[0]).toAbsolutePath().toString())
                        : List.of(
                                Processes.tool("java"),
                                "-jar",
                                Path.of("target", "dfs-lab.jar")
                                        .toAbsolutePath()
                                        .toString()));
        words.addAll(List.of(command.split(" ", -1)));
        ProcessBuilder process = new ProcessBuilder(words);
        process.environment().put("JAVA_TOOL_OPTIONS", "-Xmx2g");
        long start = System.nanoTime();
        Processes.run(process.directory(SCRATCH.toFile())
                .redirectOutput(SCRATCH.resolve("out.txt").toFile()));
        return (System.nanoTime() - start) / 1e9;
    }

    private static void shuffled(String name, String file) throws IOException {
        Graph graph = NamedGraphs.parse(name);
        List<Integer> numbers =
                new ArrayList<>(IntStream.rangeClosed(1, graph.size()).boxed().toList());
        Collections.shuffle(numbers, new Random(1));
        Files.writeString(
                SCRATCH.resolve(file),
                graph.edges().stream()
                        .map(edge -> "e " + numbers.get(edge.low()) + " " + numbers.get(edge.high()))
                        .collect(joining(
                                "\n",
                                "p edge " + graph.size() + " " + graph.edges().size() + "\n",
                                "\n")));
    }
}

package dfslab.mycode;

import dfslab.engine.judge.Contest;
import dfslab.engine.judge.ContestInput;
import dfslab.io.system.SystemClock;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Cuts an input on which a program fails down to the smallest one found on which it still fails. */
final class Shrinker {
    /** @param passesAlone whether its cases were seen to pass one at a time, so that it needs more than one to fail */
    record Smallest(ContestInput input, TestRun run, boolean passesAlone) {}

    private final Contest contest;
    private final Function<ContestInput, TestRun> runner;
    private final double deadline;

    /** @param seconds after which no more segments are tried away, so that a slow program still gets its verdict soon */
    Shrinker(Contest contest, Function<ContestInput, TestRun> runner, int seconds) {
        this.contest = contest;
        this.runner = runner;
        deadline = SystemClock.INSTANCE.now() + seconds;
    }

    Smallest shrink(ContestInput input, TestRun failed) {
        List<String> cases = input.cases();
        if (failed.wasStopped()) {
            // Every further try would take the whole time limit.
            return new Smallest(input, failed, false);
        }
        if (cases.size() == 1) {
            return shrinkCase(new Smallest(input, failed, false));
        }
        List<Integer> suspects = failed.wrongCase()
                .map(wrong -> List.of(wrong.number()))
                .orElseGet(() -> IntStream.range(0, cases.size()).boxed().toList());
        return firstFailing(
                        suspects.stream()
                                .map(at -> input.with(cases.subList(at, at + 1)))
                                .toList(),
                        false)
                .map(this::shrinkCase)
                .or(() -> firstFailing(
                        suspects.stream()
                                .filter(at -> at > 0)
                                .map(at -> input.with(cases.subList(at - 1, at + 1)))
                                .toList(),
                        true))
                .orElse(new Smallest(input, failed, true));
    }

    private Smallest shrinkCase(Smallest found) {
        if (found.run().wasStopped() || SystemClock.INSTANCE.now() > deadline) {
            return found;
        }
        List<ContestInput> smaller = contest.smallerCases(found.input().cases().get(0)).stream()
                .map(each -> found.input().with(List.of(each)))
                .toList();
        return firstFailing(smaller, false).map(this::shrinkCase).orElse(found);
    }

    private Optional<Smallest> firstFailing(List<ContestInput> inputs, boolean passesAlone) {
        for (ContestInput input : inputs) {
            TestRun run = runner.apply(input);
            if (!run.passed()) {
                return Optional.of(new Smallest(input, run, passesAlone));
            }
        }
        return Optional.empty();
    }
}

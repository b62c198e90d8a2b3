package dfslab.teach.exercise;

import static java.util.stream.Collectors.joining;

import dfslab.engine.question.Hopeless;
import dfslab.engine.question.Question;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.search.Position;
import dfslab.engine.search.Progress;
import dfslab.engine.search.SearchRoot;
import dfslab.engine.search.SeededRandom;
import dfslab.engine.search.Step;
import dfslab.engine.search.Tally;
import dfslab.engine.search.Walk;
import dfslab.engine.solve.Results;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Message;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws exercises about one question at random. Each is small enough to be worked out by hand. */
public final class Exercises {
    private static final int TRIES_EACH = 30;
    private static final int MOST_REMAINING = 8;
    private static final int MOST_MOVES_TO_ADD = 5;
    private static final int ROWS_OF_A_TRACE = 7;
    private static final int FEWEST_IN_A_TREE = 4;
    private static final int MOST_IN_A_TREE = 16;

    private final Question question;
    private final Random random;
    private final Progress progress;

    private Exercises(Question question, Random random, Progress progress) {
        this.question = question;
        this.random = random;
        this.progress = progress;
    }

    /**
     * Different exercises, with the kinds in turn. A kind that the question has no more of is left out.
     *
     * @throws BadInput if there are not so many
     */
    public static List<Exercise> of(Question question, int count, long seed, Progress progress) {
        Exercises maker = new Exercises(question, SeededRandom.mixing(seed), progress);
        Map<Message, Exercise> made = new LinkedHashMap<>();
        Deque<Exercise.Kind> kinds = new ArrayDeque<>(List.of(Exercise.Kind.values()));
        while (made.size() < count && !kinds.isEmpty()) {
            Exercise.Kind kind = kinds.remove();
            for (int tries = 0; tries < TRIES_EACH; tries++) {
                Optional<Exercise> fresh = maker.draw(kind).filter(exercise -> !made.containsKey(exercise.prompt()));
                if (fresh.isPresent()) {
                    made.put(fresh.get().prompt(), fresh.get());
                    kinds.add(kind);
                    break;
                }
            }
        }
        if (made.size() < count) {
            throw new BadInput("sheet.too-few", made.size());
        }
        return List.copyOf(made.values());
    }

    private Optional<Exercise> draw(Exercise.Kind kind) {
        progress.report(Progress.UNKNOWN);
        return switch (kind) {
            case NEXT -> anyCall().flatMap(this::next);
            case REFUSAL -> anyCall().flatMap(this::refusal);
            case REMAINING -> anySolution().flatMap(this::remaining);
            case COMPLETION -> anySolution().flatMap(this::completion);
            case TRACE -> anyCall().flatMap(this::trace);
            // Plain DFS has one tree, which the other exercises' pictures give away.
            case TREE -> question.backtracks() ? tree(anyLeaf()) : Optional.empty();
        };
    }

    private static List<Step> attempts(Call call, Step.Kind kind) {
        return IntStream.range(0, call.state().candidateCount())
                .mapToObj(turn -> Walk.tryCandidate(call, turn))
                .filter(step -> step.kind() == kind)
                .toList();
    }

    private <T> Optional<T> anyOf(List<T> items) {
        return items.isEmpty() ? Optional.empty() : Optional.of(items.get(random.nextInt(items.size())));
    }

    private Call anyLeaf() {
        Call call = Call.root(question.root());
        for (List<Step> moves = attempts(call, Step.Kind.ENTER);
                !moves.isEmpty();
                moves = attempts(call, Step.Kind.ENTER)) {
            call = anyOf(moves).orElseThrow().call();
        }
        return call;
    }

    private Optional<Call> anyCall() {
        return anyOf(
                anyLeaf().stack().stream().filter(call -> call.caller() != null).toList());
    }

    private Optional<Path> anySolution() {
        try {
            return question.backtracks()
                    ? Results.sample(question, 1, random, progress).stream().findFirst()
                    : Optional.empty();
        } catch (Hopeless e) {
            return Optional.empty();
        }
    }

    private String text(Path path) {
        return question.notation().path(path);
    }

    private Exercise exercise(Exercise.Kind kind, Call call, Message prompt, Message answer) {
        return new Exercise(kind, Step.of(Step.Kind.ENTER, call), prompt, answer, List.of());
    }

    private Optional<Exercise> next(Call call) {
        Step step = Step.of(random.nextBoolean() ? Step.Kind.ENTER : Step.Kind.LEAVE, call);
        Message prompt = Message.of(
                step.kind() == Step.Kind.ENTER ? "sheet.next" : "sheet.next-after-return", text(call.path()));
        return Prediction.after(question, new Position(step, Tally.ZERO))
                .map(next -> new Exercise(Exercise.Kind.NEXT, step, prompt, next.truth(), List.of()));
    }

    /** "Already visited" is the dullest reason, and is asked only where there is no other. */
    private Optional<Exercise> refusal(Call call) {
        List<Step> all = attempts(call, Step.Kind.REFUSE);
        return anyOf(all.stream()
                        .filter(step -> !step.reason().isAlreadyVisited())
                        .toList())
                .or(() -> random.nextInt(6) == 0 ? anyOf(all) : Optional.empty())
                .map(step -> exercise(
                        Exercise.Kind.REFUSAL,
                        call,
                        Message.of(
                                "sheet.refusal",
                                text(call.path()),
                                question.notation().move(step.path().last())),
                        question.sentence(step)));
    }

    private List<Path> firstUnder(Path prefix, int most) {
        Results results = new Results(question.withPrefix(prefix), progress);
        return IntStream.rangeClosed(1, most)
                .mapToObj(number -> results.get(BigInteger.valueOf(number)))
                .takeWhile(Objects::nonNull)
                .toList();
    }

    private Optional<Call> beginningOf(Path solution, int movesLeft) {
        int length = solution.length() - movesLeft;
        return length
                        <= Math.max(
                                question.root().path().length(),
                                question.tactics().prefix().length() - 1)
                ? Optional.empty()
                : question.root().follow(solution.first(length));
    }

    private Optional<Exercise> remaining(Path solution) {
        // The shortest beginning whose solutions can still be counted by hand.
        Optional<Exercise> best = Optional.empty();
        for (int movesLeft = 1; ; movesLeft++) {
            Optional<Call> call = beginningOf(solution, movesLeft).filter(from -> sizeOf(from) <= 3 * MOST_IN_A_TREE);
            List<Path> left = call.map(from -> firstUnder(from.path(), MOST_REMAINING + 1))
                    .orElse(List.of());
            if (call.isEmpty() || left.size() > MOST_REMAINING) {
                return best;
            }
            Message answer = Message.of(
                    "sheet.remaining-answer",
                    left.size(),
                    left.stream().map(question.notation()::solution).collect(joining("; ")));
            best = Optional.of(exercise(
                    Exercise.Kind.REMAINING,
                    call.get(),
                    Message.of("sheet.remaining", text(call.get().path())),
                    answer));
        }
    }

    private Optional<Exercise> completion(Path solution) {
        return beginningOf(solution, 2 + random.nextInt(MOST_MOVES_TO_ADD - 1))
                .flatMap(call -> firstUnder(call.path(), 2).stream()
                        .filter(path -> path.length() > call.depth())
                        .findFirst()
                        .map(first -> exercise(
                                Exercise.Kind.COMPLETION,
                                call,
                                Message.of("sheet.completion", text(call.path())),
                                Message.verbatim(question.notation().solution(first)))));
    }

    private Optional<Exercise> trace(Call call) {
        Step first = Step.of(Step.Kind.ENTER, call);
        List<Step> steps = Stream.iterate(first, Objects::nonNull, Walk::next)
                .filter(step -> step.kind() != Step.Kind.REFUSE)
                .filter(step -> step.kind() != Step.Kind.FOUND || question.backtracks())
                .limit(ROWS_OF_A_TRACE)
                .toList();
        return Optional.of(new Exercise(
                        Exercise.Kind.TRACE,
                        first,
                        Message.of(question.backtracks() ? "sheet.trace" : "sheet.trace-visit", text(call.path())),
                        Message.verbatim(""),
                        steps))
                .filter(made -> steps.size() > 2);
    }

    private Optional<Exercise> tree(Call leaf) {
        List<Call> fitting = new ArrayList<>();
        for (Call call = leaf;
                call != null && call.isEntered() && sizeOf(call) <= MOST_IN_A_TREE;
                call = call.caller()) {
            if (sizeOf(call) >= FEWEST_IN_A_TREE) {
                fitting.add(call);
            }
        }
        // The largest, since a smaller one may be a mere chain.
        return fitting.stream()
                .reduce((smaller, larger) -> larger)
                .map(call -> exercise(
                        Exercise.Kind.TREE, call, Message.of("sheet.tree", text(call.path())), Message.verbatim("")));
    }

    /** The calls under one and itself, or some large number if they are many. */
    private static long sizeOf(Call call) {
        Step first = Step.ready(new SearchRoot(call.state(), call.path(), true));
        return Stream.iterate(first, Objects::nonNull, Walk::next)
                .filter(step -> step.kind() == Step.Kind.ENTER)
                .limit(100)
                .count();
    }
}

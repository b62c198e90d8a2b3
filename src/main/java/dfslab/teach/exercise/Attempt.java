package dfslab.teach.exercise;

import dfslab.engine.question.Board;
import dfslab.engine.question.Narration;
import dfslab.engine.question.Question;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import dfslab.engine.search.Step;
import dfslab.engine.search.Walk;
import dfslab.engine.solve.Results;
import dfslab.engine.text.Message;
import dfslab.engine.traversal.Traversal;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;

/**
 * A path drawn by hand.
 *
 * @param question the true rules, whatever steers the search; its prefix is given, and cannot be undone
 * @param step what the board shows: the last move, refusal or undo
 */
public record Attempt(Question question, Step step, Message sentence) {
    private static final int CHALLENGE_LENGTH = 5;

    /** Begins with as much of a path as the rules allow, and at least with the given prefix. */
    public static Attempt of(Question asked, Path path) {
        Question question = asked.byHand();
        Path prefix = question.tactics().prefix();
        Call call = question.root().followAsFarAsAllowed(path.startsWith(prefix) ? path : prefix);
        Step step = Step.of(call.isEntered() ? Step.Kind.ENTER : Step.Kind.READY, call);
        return call.state().isSolution()
                ? showing(question, step)
                : new Attempt(question, step, question.narrator().beforeFirstMove());
    }

    /** Shows a step that the user or the search has made. */
    public static Attempt showing(Question question, Step step) {
        Call call = step.call();
        if (step.kind() == Step.Kind.REFUSE || step.kind() == Step.Kind.LEAVE) {
            return new Attempt(question, step, question.sentence(step));
        }
        if (call.state().isSolution()) {
            return new Attempt(
                    question,
                    Step.of(Step.Kind.FOUND, call),
                    Message.of("try.solved").then(question.narrator().found(call.path())));
        }
        Message told = question.sentence(step);
        return new Attempt(question, step, call.isDeadEnd() ? told.then(Message.of("try.stuck")) : told);
    }

    /** The opening of a random solution, as in Hamilton's game; empty if there is none. This may take long. */
    public static Optional<Path> challenge(Question asked, Random random, Progress progress) {
        return Results.sample(asked.withPrefix(Path.EMPTY).byHand(), 1, random, progress).stream()
                .findFirst()
                .map(solution -> solution.first(Math.min(CHALLENGE_LENGTH, solution.length() / 2 + 1)));
    }

    /** The call that holds the path as it now stands. */
    public Call call() {
        Call caller = step.call().caller();
        return step.kind() == Step.Kind.LEAVE && caller != null ? caller : step.call();
    }

    public Path path() {
        return call().path();
    }

    /** Makes a move, and any that it takes on the way. If one is illegal, none is made, and the sentence says why. */
    public Attempt move(int move, Board board) {
        Path onTheWay = board.movesOnTheWay(path(), move);
        Path moves = onTheWay.plus(move);
        Call call = call();
        for (int at = 0; at < moves.length(); at++) {
            Optional<Step> tried = Walk.tryMove(call, moves.get(at));
            if (tried.isEmpty() || tried.get().kind() == Step.Kind.REFUSE) {
                return new Attempt(
                        question,
                        tried.filter(refusal -> refusal.call().depth() == call().depth())
                                .orElse(resting()),
                        Narration.ofAttempt(question, call, moves.get(at)));
            }
            call = tried.get().call();
        }
        Attempt moved = showing(question, Step.of(Step.Kind.ENTER, call));
        return onTheWay.isEmpty()
                ? moved
                : new Attempt(
                        question,
                        moved.step,
                        Message.of("try.filled", question.notation().path(onTheWay))
                                .then(moved.sentence));
    }

    private Step resting() {
        return Step.of(call().isEntered() ? Step.Kind.ENTER : Step.Kind.READY, call());
    }

    public boolean canUndo() {
        return call().caller() != null
                && call().depth() > question.tactics().prefix().length();
    }

    public Attempt undo() {
        return canUndo()
                ? new Attempt(
                        question,
                        Step.of(Step.Kind.LEAVE, call()),
                        Message.of(
                                question instanceof Traversal ? "try.taken-back" : "try.undone",
                                question.nameOf(path().withoutLast(), path().last())))
                : this;
    }

    /** For each legal move, the path that it leads to. */
    public Map<Integer, Path> legalMoves(Board board) {
        Map<Integer, Path> moves = new TreeMap<>();
        for (int turn = 0; turn < call().state().candidateCount(); turn++) {
            int move = call().state().candidate(turn);
            Optional<Call> reached = Optional.of(call());
            for (int each :
                    board.movesOnTheWay(path(), move).plus(move).stream().toArray()) {
                reached = reached.flatMap(from -> Walk.tryMove(from, each))
                        .filter(tried -> tried.kind() == Step.Kind.ENTER)
                        .map(Step::call);
            }
            reached.ifPresent(call -> moves.put(move, call.path()));
        }
        return moves;
    }
}

package dfslab.teach.exercise;

import static java.util.Objects.requireNonNull;

import dfslab.engine.question.Narration;
import dfslab.engine.question.Question;
import dfslab.engine.search.Call;
import dfslab.engine.search.Position;
import dfslab.engine.search.Step;
import dfslab.engine.search.Walk;
import dfslab.engine.text.Message;
import dfslab.engine.traversal.Visit;
import java.util.Optional;

/**
 * The search's next decision: the move that it takes, or that it backs up. Refusals on the way are not asked about; they
 * are the reasons.
 */
public record Prediction(Question question, Position decision) {
    /** The answer "it backs up". */
    public static final int BACK_UP = -1;

    public record Feedback(boolean right, Message sentence) {}

    public static Optional<Prediction> after(Question question, Position position) {
        for (Position next = position.next(); next != null; next = next.next()) {
            Step step = next.step();
            if (step.kind() == Step.Kind.LEAVE
                    || (step.kind() == Step.Kind.ENTER && step.call().caller() != null)) {
                return Optional.of(new Prediction(question, next));
            }
        }
        return Optional.empty();
    }

    /** The step to show once the question is answered. A move that completes a solution goes on to where that is found. */
    public Position outcome() {
        boolean solves = !backsUp()
                && question.hasSolutions()
                && decision.step().call().state().isSolution();
        return solves ? requireNonNull(decision.next()) : decision;
    }

    /** The call that has to decide. */
    public Call call() {
        return backsUp()
                ? decision.step().call()
                : requireNonNull(decision.step().call().caller());
    }

    private boolean backsUp() {
        return decision.step().kind() == Step.Kind.LEAVE;
    }

    public int answer() {
        return backsUp() ? BACK_UP : decision.step().path().last();
    }

    /** What the search does, and why. */
    public Message truth() {
        return (backsUp() ? Message.of("predict.backs-up") : Message.of("predict.takes", name(answer())))
                .then(question.sentence(decision.step()));
    }

    public Feedback judge(int guess) {
        Message truth = question.sentence(outcome().step());
        return guess == answer()
                ? new Feedback(true, Message.of("predict.right").then(truth))
                : new Feedback(false, Message.of("predict.wrong").then(correction(guess)));
    }

    /** What was guessed wrongly, and what is right. */
    public Message review(int guess) {
        return (guess == BACK_UP ? Message.of("predict.said-back") : Message.of("predict.said", name(guess)))
                .then(correction(guess));
    }

    private Message correction(int guess) {
        return whyNot(guess)
                .then(backsUp() ? Message.of("predict.backs-up") : Message.of("predict.takes", name(answer())));
    }

    private Message whyNot(int guess) {
        if (guess == BACK_UP) {
            return Message.of("predict.too-soon");
        }
        // Where marks are kept, a move may be refused only because of what happens before its turn.
        Optional<Step> attempt = Walk.tryMove(call(), guess);
        boolean markedLater = !backsUp()
                && attempt.filter(step -> step.kind() == Step.Kind.REFUSE
                                && step.reason().isAlreadyVisited()
                                && step.turn() > decision.step().call().index()
                                && isMarkedMeanwhile(step, guess))
                        .isPresent();
        if (!markedLater
                && attempt.filter(step -> step.kind() == Step.Kind.ENTER).isEmpty()) {
            return Narration.ofAttempt(question, call(), guess);
        }
        boolean tried = backsUp()
                || call().state().indexOf(guess) < decision.step().call().index();
        return Message.of(tried ? "predict.tried" : "predict.later", name(guess));
    }

    private String name(int move) {
        return question.nameOf(call().path(), move);
    }

    /** Whether the place of a refused move is still unmarked at the present decision. */
    private boolean isMarkedMeanwhile(Step refusal, int move) {
        int place = call().state() instanceof Visit visit ? visit.target(move) : move;
        return place >= 0
                && refusal.visited().get(place)
                && !call().state().visited(decision.step().call().index()).get(place);
    }
}

package dfslab.web.site;

import static java.util.stream.Collectors.joining;

import dfslab.engine.search.Position;
import dfslab.engine.search.State;
import dfslab.engine.solve.Place;
import dfslab.engine.text.Message;
import dfslab.engine.text.Numbers;
import dfslab.teach.mode.Activity;
import dfslab.teach.mode.BugHunt;
import dfslab.teach.mode.Exploring;
import dfslab.teach.mode.FollowingSearch;
import dfslab.teach.mode.Headline;
import dfslab.teach.mode.Playback;
import dfslab.teach.mode.Predicting;
import dfslab.teach.mode.Tab;
import dfslab.teach.mode.Trying;
import dfslab.web.markup.Html;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The foot of the page: one sentence, one line of figures, and the mode's buttons. Each has a fixed height, so no button ever moves. */
record TransportView(Widgets widgets, Screen screen, Homework homework) {
    static final String BACK = "M15 5l-7 7 7 7";
    static final String FORWARD = "M9 5l7 7-7 7";

    private static final String RESTART = "M6 5v14M18 5l-8 7 8 7z";
    private static final String PLAY = "M8 5l11 7-11 7z";
    private static final String PAUSE = "M9 5v14M15 5v14";
    private static final String TO_SOLUTION = "M6 6l6 6-6 6M13 6l6 6-6 6";
    private static final int MOST_CANDIDATES = 40;

    private Tab tab() {
        return screen.tab;
    }

    Html html() {
        Activity activity = tab().activity();
        return Html.all(
                Html.tag("p.sentence." + activity.tone().word())
                        .with("id", "sentence")
                        .with("aria-live", activity.isMoving() ? "off" : "polite")
                        .of(widgets.say(activity.sentence())),
                activity instanceof Predicting quiz
                        ? predicting(quiz)
                        : activity instanceof Trying hand ? trying(hand) : following((FollowingSearch) activity));
    }

    private static Html rows(Html figures, Html... buttons) {
        return Html.all(
                Html.tag("div.figures").of(figures),
                Html.tag("div.transport").with("id", "transport").of(buttons));
    }

    private Html total() {
        Tab tab = tab();
        return Html.all(
                Html.tag("span.total").with("id", "total").of(widgets.say(Headline.brief(tab))),
                Html.when(
                        tab.hidesAnswers(),
                        () -> widgets.button(
                                "count.reveal", () -> tab.panes().restage(staging -> staging.withHidden(false)))));
    }

    private Html following(FollowingSearch activity) {
        Tab tab = tab();
        Playback playback = tab.playback();
        Position here = tab.search().player().position();
        boolean explores = activity instanceof Exploring;
        BigInteger number = explores ? here.found() : BigInteger.valueOf(here.isNumbered() ? here.number() : 0);
        BigInteger last = explores
                ? tab.search().results().size()
                : BigInteger.valueOf(tab.search().census().coverage().reached().steps());
        Consumer<BigInteger> go = wanted -> playback.move(
                player -> player.goTo(explores ? Place.ofSolution(wanted) : new Place.AtStep(wanted.longValue())));
        String key = explores ? "web.solution" : "web.step";
        BugHunt hunt = tab.bugHunt();
        boolean isFaulty = !explores && tab.question().tactics().isFaulty();
        return rows(
                Html.all(
                        widgets.labelled(
                                key,
                                widgets.field(
                                        key,
                                        here.isNumbered() || explores ? Numbers.grouped(number) : "",
                                        typed -> go.accept(
                                                typed.strip().equals("0")
                                                        ? BigInteger.ZERO
                                                        : Numbers.typed(
                                                                typed, last.max(BigInteger.ONE), Message.of(key))))),
                        total(),
                        Html.when(
                                isFaulty,
                                () -> widgets.pressable(
                                                "button.accent",
                                                "mystery.hint",
                                                hunt.divergence().isPresent(),
                                                hunt.isMystery() ? hunt::hint : hunt::showFirstWrongStep)
                                        .of(widgets.say(
                                                !hunt.isMystery()
                                                        ? "command.find-bug"
                                                        : hunt.nextHintTellsAll() ? "mystery.tell" : "mystery.hint")))),
                widgets.icon("button", "command.restart", RESTART, true, activity::restart),
                widgets.icon("button", "command.step-back", BACK, true, () -> activity.step(false)),
                widgets.icon(
                        "button.accent",
                        "command.play",
                        activity.isMoving() ? PAUSE : PLAY,
                        true,
                        () -> playback.toggle(true)),
                widgets.icon("button", "command.step", FORWARD, true, () -> activity.step(true)),
                Html.when(
                        !explores && tab.question().backtracks(),
                        () -> widgets.icon(
                                "button",
                                "command.next-solution",
                                TO_SOLUTION,
                                true,
                                () -> playback.move(player -> player.toSolution(true)))),
                widgets.slider(explores ? "explore.slider" : "timeline.name", number, last, go));
    }

    private Html trying(Trying hand) {
        return rows(
                total(),
                widgets.pressable("button", "try.undo", hand.canBackUp(), hand::backUp)
                        .of(widgets.say("try.undo")),
                widgets.button("try.restart", hand::restart),
                widgets.pressable("button.accent", "command.finish", hand.canFinish(), hand::finish)
                        .of(widgets.say("command.finish")));
    }

    private Html predicting(Predicting quiz) {
        boolean isReady = homework.pause() == 0;
        Html score = Html.tag("b").with("id", "score").of(widgets.say(quiz.score()));
        Optional<State> asked =
                quiz.prediction().map(prediction -> prediction.call().state());
        if (asked.isEmpty()) {
            return rows(
                    Html.all(score, total()),
                    Html.when(
                            !quiz.isMoving(),
                            () -> Html.all(
                                    widgets.pressable(
                                                    "button",
                                                    "predict.again",
                                                    isReady,
                                                    () -> quiz.newRound(quiz.length()))
                                            .of(widgets.say("predict.again")),
                                    widgets.pressable(
                                                    "button",
                                                    "predict.review",
                                                    isReady && quiz.canReview(),
                                                    quiz::review)
                                            .with("data-shows", "")
                                            .of(widgets.say("predict.review")))));
        }
        List<Integer> moves = IntStream.range(
                        0, Math.min(MOST_CANDIDATES, asked.get().candidateCount()))
                .map(asked.get()::candidate)
                .boxed()
                .toList();
        Function<Integer, String> names = move -> tab().question().nameOf(quiz.path(), move);
        return rows(
                Html.all(
                        score,
                        Html.tag("span.total")
                                .with("id", "order")
                                .of(
                                        moves.isEmpty()
                                                ? ""
                                                : widgets.say(
                                                        "web.order",
                                                        moves.stream()
                                                                .map(names)
                                                                .collect(joining(", "))))),
                widgets.pressable("button.accent", "predict.back-up", isReady, quiz::backUp)
                        .of(widgets.say("predict.back-up")),
                Html.all(IntStream.range(0, moves.size())
                        .mapToObj(at -> widgets.pressable(
                                        "button.answer", "answer." + at, isReady, () -> quiz.answer(moves.get(at)))
                                .of(names.apply(moves.get(at))))));
    }
}

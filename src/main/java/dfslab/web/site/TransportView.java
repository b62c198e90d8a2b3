package dfslab.web.site;

import dfslab.teach.command.Action;
import dfslab.teach.command.BarItem;
import dfslab.teach.command.Bars;
import dfslab.teach.command.Command;
import dfslab.teach.mode.Activity;
import dfslab.teach.mode.Headline;
import dfslab.teach.mode.Tab;
import dfslab.web.markup.Html;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The foot of the page: one sentence, one line of figures, and the mode's buttons. Each has a fixed height, so no button ever moves. */
record TransportView(Widgets widgets, Bars bars, Homework homework) {
    static final String BACK = "M15 5l-7 7 7 7";
    static final String FORWARD = "M9 5l7 7-7 7";

    Html html() {
        Tab tab = bars.tab();
        Activity activity = tab.activity();
        Map<Boolean, List<BarItem>> areFigures = bars.transport().stream()
                .collect(Collectors.partitioningBy(
                        item -> item instanceof BarItem.Text || item instanceof BarItem.StepNumber));
        return Html.all(
                Html.tag("p.sentence." + activity.tone().word())
                        .with("id", "sentence")
                        .with("aria-live", activity.isMoving() ? "off" : "polite")
                        .of(widgets.say(activity.sentence())),
                Html.tag("div.figures")
                        .of(
                                items(areFigures.getOrDefault(true, List.of())),
                                Html.tag("span.total").with("id", "total").of(widgets.say(Headline.brief(tab))),
                                Html.when(
                                        tab.hidesAnswers(),
                                        () -> widgets.button(
                                                "count.reveal",
                                                () -> bars.actions().run(Command.HIDE_ANSWERS))),
                                items(bars.bugHelp())),
                Html.tag("div.transport").with("id", "transport").of(items(areFigures.getOrDefault(false, List.of()))));
    }

    private Html items(List<BarItem> items) {
        return Html.all(items.stream().map(this::item));
    }

    private Html item(BarItem item) {
        if (item instanceof BarItem.Press press) {
            return press(press);
        }
        if (item instanceof BarItem.Text text) {
            return Html.tag("b").with("id", text.key()).of(widgets.say(text.text()));
        }
        if (item instanceof BarItem.StepNumber number) {
            return widgets.pressable(
                            "button.link", number.key(), number.action().isEnabled(), number.action()::run)
                    .of(widgets.say(number.action().title()));
        }
        if (item instanceof BarItem.Solutions solutions) {
            return widgets.slider(solutions.key(), solutions.number(), solutions.last(), solutions.go());
        }
        return item instanceof BarItem.Steps steps
                ? widgets.slider(
                        steps.key(),
                        BigInteger.valueOf(steps.number()),
                        BigInteger.valueOf(steps.timeline().steps()),
                        step -> steps.go().accept(step.longValue()))
                : Html.NOTHING;
    }

    /** Just after an answer the buttons rest, so that the second half of a double tap does nothing. */
    private Html press(BarItem.Press press) {
        Action action = press.action();
        boolean isEnabled = action.isEnabled() && homework.pause() == 0;
        Function<String, Html> icon = outline -> widgets.icon(
                press.face() == BarItem.Face.PLAY || press.face() == BarItem.Face.PAUSE ? "button.accent" : "button",
                press.key(),
                outline,
                isEnabled,
                action::run);
        Function<String, Html> words = selector ->
                widgets.pressable(selector, press.key(), isEnabled, action::run).of(widgets.say(action.title()));
        return switch (press.face()) {
            case PLAIN -> words.apply("button");
            case ACCENT -> words.apply("button.accent");
            case RESTART -> icon.apply("M6 5v14M18 5l-8 7 8 7z");
            case BACK -> icon.apply(BACK);
            case PLAY -> icon.apply("M8 5l11 7-11 7z");
            case PAUSE -> icon.apply("M9 5v14M15 5v14");
            case FORWARD -> icon.apply(FORWARD);
            case TO_SOLUTION -> icon.apply("M6 6l6 6-6 6M13 6l6 6-6 6");
        };
    }
}

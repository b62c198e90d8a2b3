package dfslab.web.site;

import dfslab.engine.problem.Problem;
import dfslab.engine.text.Language;
import dfslab.engine.text.Message;
import dfslab.engine.text.Words;
import dfslab.teach.command.Action;
import dfslab.teach.command.Actions;
import dfslab.teach.command.Command;
import dfslab.teach.mode.Headline;
import dfslab.teach.mode.Tab;
import dfslab.teach.scene.Lesson;
import dfslab.teach.scene.Mode;
import dfslab.web.markup.Html;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The top of the page: the way to other pages, problems and modes, and the words above the board. */
record HeadView(Widgets widgets, Navigator navigator, Actions actions, List<Problem> problems) {
    private Tab tab() {
        return navigator.tab();
    }

    Html bar() {
        Optional<Lesson> lesson = navigator.lesson();
        return Html.all(
                navigator.hasAll()
                        ? contents()
                        : Html.tag("h1")
                                .of(lesson.map(Lesson::title)
                                        .filter(title -> !title.isEmpty())
                                        .orElse(widgets.say("app.name"))),
                Html.when(
                        navigator.hasAll(),
                        () -> widgets.button(
                                "command.language",
                                () -> navigator.setLanguage(
                                        navigator.language() == Language.ENGLISH
                                                ? Language.CHINESE
                                                : Language.ENGLISH))),
                lesson.map(this::pager).orElseGet(this::modes));
    }

    private Html contents() {
        List<Widgets.Line> lines = new ArrayList<>();
        problems.forEach(problem ->
                lines.add(new Widgets.Line(widgets.say(problem.title()), () -> navigator.openProblem(problem))));
        for (String name : Lesson.SHIPPED) {
            lines.add(new Widgets.Line(
                    widgets.say("web.lesson", Lesson.SHIPPED.indexOf(name) + 1, navigator.titleOf(name)),
                    () -> navigator.openLesson(name, 0)));
        }
        return widgets.menu(
                "web.contents",
                lines,
                navigator.isLessonOpen()
                        ? problems.size() + Lesson.SHIPPED.indexOf(navigator.shipped())
                        : problems.indexOf(tab().problem().orElseThrow()));
    }

    private Html pager(Lesson lesson) {
        return Html.when(
                lesson.pages().size() > 1,
                () -> Html.tag("nav.pager")
                        .of(
                                widgets.icon(
                                        "button",
                                        "lesson.previous",
                                        TransportView.BACK,
                                        navigator.canTurn(-1),
                                        () -> navigator.turn(-1)),
                                Html.tag("span")
                                        .with("id", "place")
                                        .of(widgets.say(
                                                "lesson.place",
                                                navigator.pageIndex() + 1,
                                                lesson.pages().size())),
                                widgets.icon(
                                        "button.accent",
                                        "lesson.next",
                                        TransportView.FORWARD,
                                        navigator.canTurn(1),
                                        () -> navigator.turn(1))));
    }

    private Html modes() {
        return Html.tag("nav.modes").of(Html.all(Stream.of(Mode.values()).map(mode -> {
            Action action = actions.of(Command.entering(mode));
            return widgets.pressable("button", "mode." + Words.of(mode), action.isEnabled(), action::run)
                    .with("aria-pressed", tab().isIn(mode))
                    .of(widgets.say(action.title()));
        })));
    }

    /** @param retry counts again, with more patience */
    Html words(Runnable retry) {
        Tab tab = tab();
        Headline headline = Headline.of(tab);
        Html why = Html.all(
                headline.reason()
                        .map(reason -> Html.tag("span.why").with("id", "why").of(widgets.say(reason) + " "))
                        .orElse(Html.NOTHING),
                Html.when(
                        headline.hasFailed(),
                        () -> widgets.pressable("button.link", "count.insist", true, retry)
                                .of(widgets.say("count.insist"))));
        Html bug = Html.when(
                tab.question().tactics().isFaulty(),
                () -> Html.tag("p.bug")
                        .with("id", "bug")
                        .of(widgets.say(tab.bugHunt()
                                .totals()
                                .map(Message.of("web.has-bug")::then)
                                .orElse(Message.of("web.has-bug")))));
        return navigator
                .page()
                .map(page -> Html.all(
                        Html.tag("h2").of(page.title()),
                        Html.tag("p.words").of(Html.rich(page.text())),
                        bug,
                        Html.when(headline.hasFailed(), () -> why)))
                .orElseGet(() -> Html.all(
                        Html.tag("div.headline")
                                .of(
                                        Html.tag("b").with("id", "count").of(widgets.say(headline.figure())),
                                        Html.tag("span")
                                                .of(
                                                        headline.reason().isPresent()
                                                                ? why
                                                                : Html.text(widgets.say(headline.caption())))),
                        bug));
    }
}

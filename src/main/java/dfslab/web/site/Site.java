package dfslab.web.site;

import static java.util.stream.Collectors.joining;

import dfslab.engine.listing.CodeLanguage;
import dfslab.engine.picture.Point;
import dfslab.engine.text.Failure;
import dfslab.engine.text.Language;
import dfslab.engine.text.Message;
import dfslab.engine.text.Words;
import dfslab.engine.work.Scheduler;
import dfslab.teach.command.Actions;
import dfslab.teach.command.Bars;
import dfslab.teach.command.Clicker;
import dfslab.teach.command.SearchCommands;
import dfslab.teach.command.Surface;
import dfslab.teach.mode.BoardInput;
import dfslab.teach.mode.Headline;
import dfslab.teach.mode.Host;
import dfslab.teach.mode.Notices;
import dfslab.teach.mode.Predicting;
import dfslab.teach.mode.Tab;
import dfslab.teach.player.Player;
import dfslab.teach.scene.LessonFormat;
import dfslab.teach.scene.Mode;
import dfslab.teach.scene.PaneId;
import dfslab.teach.scene.SceneFormat;
import dfslab.web.markup.Html;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * The live page. It takes one event at a time, and answers with the parts of the page that have changed. It runs in a worker, so that
 * no work of its own can freeze the browser's tab.
 */
public final class Site {
    private static final long HEAP = 256 << 20;
    private static final Set<String> ON_THE_BOARD = Set.of("hover", "press", "drag", "release", "focus");
    private static final double SECONDS_UNTIL_WARMING_UP = 0.2;
    private static final int CLICKS_TO_WARM_UP = 3;

    private final SceneFormat format;
    private final Slices slices;
    private final Notices notices = new Notices(this::changed);
    private final Navigator navigator;
    private final Actions actions = new Actions(false);
    private final PageKeys keys;
    private final Homework homework;
    private final Map<String, String> sent = new HashMap<>();
    private Widgets widgets;
    private CodeLanguage code;
    private boolean isStale = true;
    private boolean boardHasFocus;
    private boolean showsOptions;
    private boolean wasPausing;

    /**
     * What a file and the browser give at the start.
     *
     * @param lesson the text of the file's one lesson; empty if it has all the problems and lessons
     * @param stored what the part {@code stored} has held last
     */
    public record Start(String language, String code, String lesson, String stored, boolean animates) {}

    /** @param time in seconds */
    public Site(SceneFormat format, DoubleSupplier time, Start start) {
        this.format = format;
        slices = new Slices(time);
        Language language = Words.oneOf(List.of(Language.values()), Language::tag, start.language());
        code = Words.parse(CodeLanguage.class, start.code());
        navigator = new Navigator(
                format,
                new Scheduler(slices, HEAP, this::changed),
                new Host(slices, notices, start::animates, this::changed),
                Optional.of(start.lesson())
                        .filter(text -> !text.isEmpty())
                        .map(text -> LessonFormat.parse(text, scene -> {})),
                language);
        new SearchCommands(navigator, new Clicker(navigator), actions).register();
        keys = new PageKeys(navigator, actions);
        homework = new Homework(start.stored(), slices);
        widgets = new Widgets(language);
        slices.after(SECONDS_UNTIL_WARMING_UP, this::warmUp);
    }

    /** A browser compiles code when it first runs, so a few clicks are made on a copy of the board that nobody sees. */
    private void warmUp() {
        if (navigator.tab().question().isSmall() && navigator.tab().isIn(Mode.EXPLORE)) {
            Screen copy = navigator.unseenCopy();
            for (Point target : copy.controls.gestures().targets().values().stream()
                    .limit(CLICKS_TO_WARM_UP)
                    .toList()) {
                copy.board.press(target);
                copy.board.release(target);
                widgets.say(Headline.of(copy.tab).caption());
                new PanesView(new Widgets(navigator.language()), copy, code).centre(false);
            }
            copy.tab.close();
        }
    }

    private void changed() {
        isStale = true;
    }

    /**
     * Takes an event, of which the first must be {@code open}.
     *
     * @return the changed parts by the ids of their elements, and what else the shell has to know, under names that begin with @
     */
    public Map<String, String> take(String event, String target, String value) {
        long turns = navigator.pagesOpened();
        try {
            act(event, target, value);
        } catch (Failure failure) {
            notices.complain(failure);
        }
        Tab tab = navigator.tab();
        boolean hasMoved = tab.tick();
        homework.follow(tab, format);
        boolean pauses = homework.pause() > 0;
        isStale |= hasMoved
                || pauses != wasPausing
                || !Set.of("frame", "hover", "drag", "release").contains(event);
        wasPausing = pauses;
        Map<String, String> parts = new LinkedHashMap<>();
        boolean isOnBoard = ON_THE_BOARD.contains(event);
        if (isStale && !isOnBoard) {
            isStale = false;
            draw(parts);
            tab.settle();
        } else if (isStale || tab.motion().isMoving()) {
            // The board and the count answer first. The rest follows in the next frame.
            if (isStale) {
                parts.put(
                        "words",
                        new HeadView(widgets, navigator, actions, format.problems())
                                .words(this::insist)
                                .toString());
            }
            parts.put(
                    "centre",
                    new PanesView(widgets, navigator.screen(), code)
                            .centre(boardHasFocus)
                            .toString());
        }
        parts.entrySet().removeIf(part -> part.getValue().equals(sent.put(part.getKey(), part.getValue())));
        if (navigator.pagesOpened() != turns) {
            parts.put("@turned", event);
        }
        wake().ifPresent(seconds -> parts.put("@wake", Integer.toString((int) Math.ceil(1000 * seconds))));
        return parts;
    }

    private void act(String event, String target, String value) {
        if (event.equals("open") || event.equals("paste")) {
            navigator.open(value);
            return;
        }
        BoardInput board = navigator.screen().board;
        if (event.equals("act") || event.equals("press")) {
            notices.dismiss();
        }
        boolean takesMoves = homework.pause() == 0;
        switch (event) {
            case "frame" -> slices.work();
            case "act" -> widgets.act(target, value);
            case "key" -> {
                if (takesMoves || value.startsWith("Page")) {
                    keys.press(value, boardHasFocus);
                }
            }
            case "focus" -> {
                boardHasFocus = !value.isEmpty();
                if (value.equals("keyboard")) {
                    board.showCursor();
                }
            }
            case "hover" -> board.hover(value.isEmpty() ? null : Widgets.pointOf(value));
            case "press" -> {
                navigator.screen().stopAsking();
                if (takesMoves) {
                    board.press(Widgets.pointOf(value));
                }
            }
            case "press-other" -> board.pressOther(Widgets.pointOf(value));
            case "drag" -> board.drag(Widgets.pointOf(value));
            case "release" -> board.release(Widgets.pointOf(value));
            default -> throw new IllegalArgumentException(event);
        }
    }

    /** The seconds until the next frame is needed, if one is. */
    private OptionalDouble wake() {
        Tab tab = navigator.tab();
        if (isStale || tab.motion().isMoving()) {
            return OptionalDouble.of(0);
        }
        return DoubleStream.concat(
                        slices.nextDue().stream(),
                        wasPausing ? DoubleStream.of(homework.pause()) : DoubleStream.empty())
                .min();
    }

    private void draw(Map<String, String> parts) {
        widgets = new Widgets(navigator.language());
        Screen screen = navigator.screen();
        Tab tab = screen.tab;
        HeadView head = new HeadView(widgets, navigator, actions, format.problems());
        PanesView panes = new PanesView(widgets, screen, code);
        Bars bars = new Bars(tab, actions, Surface.PAGE);
        String scene = homework.sceneOn(tab).orElseGet(() -> format.write(tab.scene()));
        String title = navigator
                .page()
                .map(page -> Stream.of(navigator.lesson().orElseThrow().title(), page.title())
                        .filter(text -> !text.isEmpty())
                        .collect(joining(" · ")))
                .orElseGet(() -> widgets.say(tab.title()));
        Runnable copied = () -> notices.tell(Message.of("web.copied"));
        Map.of(
                        "head", head.bar(),
                        "words", head.words(this::insist),
                        "notice", notice(screen),
                        "summary",
                                tab.activity(Predicting.class)
                                        .filter(Predicting::isOver)
                                        .map(over -> homework.summary(widgets, title, over, copied))
                                        .orElse(Html.NOTHING),
                        "centre", panes.centre(boardHasFocus),
                        "panes", panes.beside(),
                        "side", side(screen, panes, bars, scene, copied),
                        "foot", new TransportView(widgets, bars, homework).html())
                .forEach((id, html) -> parts.put(id, html.toString()));
        parts.put("@title", title);
        parts.put("@language", navigator.language() == Language.CHINESE ? "zh-Hans" : "en");
        parts.put("@lesson", navigator.isLessonOpen() ? "lesson-" + navigator.shipped() : "");
        parts.put("@arrows", screen.board.movesByArrows() ? "move" : "");
        parts.put("@stored", homework.stored());
        if (navigator.isLessonOpen()
                || !(tab.search().player().motion() == Player.Motion.PLAYING
                        || tab.editor().isPreparing())) {
            parts.put("@address", navigator.addressOfPage().orElse(scene));
        }
    }

    private void insist() {
        slices.insist();
        navigator.tab().counts().insist(navigator.tab().question());
        navigator.tab().counts().answers().retry();
    }

    /** A lesson's page keeps the options folded away. */
    private Html side(Screen screen, PanesView panes, Bars bars, String scene, Runnable copied) {
        return Html.all(
                navigator.isLessonOpen()
                        ? Html.tag("div.row")
                                .of(
                                        panes.tools(),
                                        widgets.pressable(
                                                        "button",
                                                        "strip.options",
                                                        true,
                                                        () -> showsOptions = !showsOptions)
                                                .with("aria-expanded", showsOptions)
                                                .of(widgets.say("strip.options")))
                        : Html.tag("p").of(widgets.say(screen.tab.question().prompt())),
                Html.when(
                        showsOptions || !navigator.isLessonOpen(),
                        () -> Html.tag("div.options")
                                .of(
                                        new OptionsView(widgets, screen).html(bars),
                                        Html.when(
                                                screen.shows(PaneId.CODE),
                                                () -> widgets.labelled(
                                                        "pane.code",
                                                        widgets.menu(
                                                                "code.language",
                                                                List.of(CodeLanguage.values()),
                                                                code,
                                                                CodeLanguage::title,
                                                                chosen -> code = chosen))),
                                        widgets.labelled(
                                                "web.scene", widgets.field("web.scene", scene, navigator::open)),
                                        Html.tag("div.row")
                                                .of(
                                                        widgets.copier("command.copy-scene", scene, copied),
                                                        widgets.copier("web.copy-link", "", copied)))));
    }

    private Html notice(Screen screen) {
        Html asking = screen.asking()
                .map(asked -> Html.tag("div.row")
                        .of(
                                Html.text(widgets.say(asked.question())),
                                widgets.acting(Html.tag("input"), "web.asked", typed -> {
                                            asked.then().accept(typed);
                                            screen.stopAsking();
                                        })
                                        .with("value", asked.present())
                                        .with("aria-label", widgets.say(asked.question()))
                                        .with("autofocus", "")
                                        .empty(),
                                widgets.button("dialog.ok", screen::stopAsking)))
                .orElse(Html.NOTHING);
        return Html.all(
                asking,
                notices.current()
                        .map(notice -> Html.tag(notice.problem() ? "div.row.problem" : "div.row")
                                .of(
                                        Html.tag("span").of(widgets.say(notice.message())),
                                        widgets.button("dialog.close", notices::dismiss)))
                        .orElse(Html.NOTHING));
    }
}

package dfslab.web.site;

import dfslab.engine.picture.Box;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Theme;
import dfslab.engine.text.Language;
import dfslab.engine.text.Message;
import dfslab.engine.text.Numbers;
import dfslab.teach.mode.Notices;
import dfslab.teach.player.Gauge;
import dfslab.web.markup.Html;
import dfslab.web.markup.SvgPainter;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Makes the controls of one frame, and keeps what each of them does under its id. */
final class Widgets {
    /** One line of a menu. */
    record Line(String title, Runnable pick) {}

    private final Language language;
    private final Map<String, Consumer<String>> actions = new HashMap<>();

    Widgets(Language language) {
        this.language = language;
    }

    Language language() {
        return language;
    }

    String say(Message message) {
        return language.say(message);
    }

    String say(String key, Object... arguments) {
        return language.say(key, arguments);
    }

    /** An event may be for a control that has gone since. */
    void act(String id, String value) {
        actions.getOrDefault(id, any -> {}).accept(value);
    }

    /** An element that sends its value, or the place of a click, to an action. */
    Html.Tag acting(Html.Tag tag, String key, Consumer<String> action) {
        String id = key.replace('.', '-');
        actions.put(id, action);
        return tag.with("id", id).with("data-acts", "");
    }

    /** A button that cannot be used keeps its place and the keyboard's focus. */
    Html.Tag pressable(String selector, String key, boolean isEnabled, Runnable action) {
        return acting(Html.tag(selector), key, any -> {
                    if (isEnabled) {
                        action.run();
                    }
                })
                .with("aria-disabled", !isEnabled);
    }

    Html button(String key, Runnable action) {
        return pressable("button", key, true, action).of(say(key));
    }

    /** @param path the outline of the icon, in a square of 24 */
    Html icon(String selector, String key, String path, boolean isEnabled, Runnable action) {
        return pressable(selector + ".icon", key, isEnabled, action)
                .with("aria-label", say(key))
                .with("title", say(key))
                .of(Html.tag("svg")
                        .with("viewBox", "0 0 24 24")
                        .of(Html.tag("path").with("d", path).of()));
    }

    /**
     * The shell puts the text on the clipboard, which a browser allows only within the click itself, and then answers with nothing,
     * with {@code file:} for a link to a local file, or with the text if it could not copy it. A text that begins with # is an address on this page.
     */
    Html copier(String key, String text, Notices notices) {
        return acting(
                        Html.tag("button"),
                        key,
                        outcome -> notices.tell(
                                switch (outcome) {
                                    case "" -> Message.of("web.copied");
                                    case "file:" -> Message.of("web.copied-local");
                                    default -> Message.of("web.not-copied", outcome);
                                }))
                .with("data-copies", text)
                .of(say(key));
    }

    Html link(String key, Runnable action) {
        return pressable("button.link", key, true, action).of(say(key));
    }

    Html menu(String key, List<Line> lines, int selected) {
        return acting(
                        Html.tag("select"),
                        key,
                        index -> Numbers.parse(index).stream()
                                .filter(at -> at < lines.size())
                                .forEach(at -> lines.get((int) at).pick().run()))
                .with("aria-label", say(key))
                .of(Html.all(IntStream.range(0, lines.size())
                        .mapToObj(at -> Html.tag("option")
                                .with("value", at)
                                .flagged("selected", at == selected)
                                .of(lines.get(at).title()))));
    }

    <T> Html menu(String key, List<T> items, T selected, Function<T, String> title, Consumer<T> pick) {
        return menu(
                key,
                items.stream()
                        .map(item -> new Line(title.apply(item), () -> pick.accept(item)))
                        .toList(),
                items.indexOf(selected));
    }

    Html field(String key, String text, Consumer<String> enter) {
        return acting(Html.tag("input"), key, enter)
                .with("aria-label", say(key))
                .with("value", text)
                .with("autocapitalize", "off")
                .with("spellcheck", false)
                .empty();
    }

    Html labelled(String key, Html control) {
        return Html.tag("label.field").of(Html.tag("span").of(say(key)), control);
    }

    /** @param type checkbox or radio */
    Html tick(String type, String key, String title, boolean isOn, Runnable toggle) {
        return Html.tag("label.tick")
                .of(
                        acting(Html.tag("input"), key, any -> toggle.run())
                                .with("type", type)
                                .flagged("checked", isOn)
                                .empty(),
                        Html.text(title));
    }

    /** A slider over the numbers up to the last one, which may be too many for a browser's own. */
    Html slider(String key, BigInteger number, BigInteger last, Consumer<BigInteger> go) {
        Gauge gauge = new Gauge(last);
        return acting(Html.tag("input"), key, value -> go.accept(gauge.numberAt(Double.parseDouble(value))))
                .with("type", "range")
                .with("max", (long) gauge.max())
                .with("value", (long) gauge.valueOf(number.min(last)))
                .with("aria-label", say(key))
                .empty();
    }

    /** @param room the least that the style sheet gives the picture, in pixels */
    Html picture(Picture picture, Box room, String description) {
        return filled(SvgPainter.frameOf(picture), picture, room, description);
    }

    Html picture(String key, Picture picture, Box room, String description, Consumer<Point> click) {
        return filled(
                acting(SvgPainter.frameOf(picture), key, place -> click.accept(pointOf(place))),
                picture,
                room,
                description);
    }

    private Html filled(Html.Tag frame, Picture picture, Box room, String description) {
        return frame.with("role", "img").with("aria-label", description).of(shapesOf(picture, picture.scaleIn(room)));
    }

    /** The room of a picture that is as high as its width makes it. */
    static Box ofWidth(double width) {
        return new Box(0, 0, width, Double.MAX_VALUE);
    }

    Html shapesOf(Picture picture, double scale) {
        return SvgPainter.elements(Viewport.legible(picture, scale).all(), Theme.LIGHT);
    }

    /** The shell gives a place as two numbers with a space between. */
    static Point pointOf(String place) {
        int space = place.indexOf(' ');
        return new Point(Double.parseDouble(place.substring(0, space)), Double.parseDouble(place.substring(space + 1)));
    }
}

package dfslab.io.web;

import static java.util.stream.Collectors.joining;

import dfslab.engine.listing.Listing;
import dfslab.engine.listing.Token;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Theme;
import dfslab.engine.text.Assets;
import dfslab.engine.text.Language;
import dfslab.engine.text.Message;
import dfslab.engine.text.Words;
import dfslab.io.export.SvgPool;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One file that loads nothing: its pictures, its style and its script are all inside, and its policy forbids anything else. */
final class Document {
    private final Language language;
    private final SvgPool pool = new SvgPool();

    Document(Language language) {
        this.language = language;
    }

    String say(Message message) {
        return language.say(message);
    }

    String say(String key, Object... arguments) {
        return language.say(key, arguments);
    }

    /** @param description for a screen reader */
    Html picture(Picture picture, String description) {
        return Html.tag("svg")
                .with("viewBox", "0 0 " + Math.round(picture.width()) + " " + Math.round(picture.height()))
                .with("role", "img")
                .with("aria-label", description)
                .of(Html.trusted(pool.uses(picture)));
    }

    /** @param dress adds attributes to the line with an index */
    Html code(Listing listing, int lit, BiFunction<Html.Tag, Integer, Html.Tag> dress) {
        return Html.tag("ol.code")
                .of(Html.all(IntStream.range(0, listing.lines().size()).mapToObj(index -> {
                    Listing.Line line = listing.lines().get(index);
                    String classes = (index == lit ? ".lit" : "")
                            + (line.faulty() && listing.flagsFault() ? ".faulty" : "")
                            + (line.absent() ? ".absent" : "");
                    return dress.apply(Html.tag("li" + classes), index)
                            .of(Html.all(line.tokens().stream().map(this::token)));
                })));
    }

    private Html token(Token token) {
        return Html.tag("span")
                .with("style", "color:var(--role-" + Words.of(token.role()) + ")")
                .of(token.text(language));
    }

    byte[] bytes(String title, Html body, boolean withPlayer) {
        String script = Assets.text("web/player.js").replace("\r", "");
        String roles = Stream.of(Role.values())
                .map(role -> "--role-" + Words.of(role) + ":" + role.hex(Theme.LIGHT))
                .collect(joining(";", ":root{", "}\n"));
        Html head = Html.tag("head")
                .of(
                        Html.tag("meta").with("charset", "utf-8").empty(),
                        Html.tag("meta")
                                .with("name", "viewport")
                                .with("content", "width=device-width, initial-scale=1")
                                .empty(),
                        Html.tag("meta")
                                .with("http-equiv", "Content-Security-Policy")
                                .with(
                                        "content",
                                        "default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-"
                                                + hash(script) + "'")
                                .empty(),
                        Html.tag("title").of(title),
                        Html.tag("style").of(Html.trusted(roles + Assets.text("web/page.css"))));
        Html shapes = Html.tag("svg.pool")
                .with("aria-hidden", true)
                .of(Html.tag("defs").of(Html.trusted(pool.definitions())));
        Html page = Html.tag("html")
                .with("lang", language == Language.CHINESE ? "zh-Hans" : language.tag())
                .of(
                        head,
                        Html.tag("body")
                                .of(
                                        shapes,
                                        body,
                                        withPlayer ? Html.tag("script").of(Html.trusted(script)) : Html.NOTHING));
        return ("<!DOCTYPE html>\n" + page + "\n").getBytes(StandardCharsets.UTF_8);
    }

    private static String hash(String script) {
        try {
            return Base64.getEncoder()
                    .encodeToString(
                            MessageDigest.getInstance("SHA-256").digest(script.getBytes(StandardCharsets.UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }
}

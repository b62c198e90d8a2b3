package dfslab.desktop.model.service;

import dfslab.desktop.model.store.Settings;
import dfslab.engine.picture.Theme;
import dfslab.engine.text.Language;
import java.util.List;
import java.util.Locale;

/**
 * How the whole window looks and speaks. The views are built for one look, and built anew when it changes.
 *
 * @param zoom in percent
 * @param screenHeight while presenting, the height of the screen that is filled; otherwise 0
 */
public record Look(Theme theme, Language language, int zoom, boolean animated, int screenHeight) {
    private static final List<Integer> ZOOMS = List.of(80, 90, 100, 110, 125, 150, 175, 200, 250, 300);
    /** A presentation is laid out as if the screen were this high, which doubles all type on one of 768 pixels. */
    private static final double PRESENTED_HEIGHT = 384;

    static Look from(Settings settings) {
        int zoom = settings.get("zoom", 0, Integer.MAX_VALUE, 100);
        return new Look(
                settings.get("theme", Theme.LIGHT),
                settings.get("language", Language.of(Locale.getDefault())),
                ZOOMS.contains(zoom) ? zoom : 100,
                settings.get("animated", true),
                0);
    }

    public boolean presenting() {
        return screenHeight > 0;
    }

    /** A presentation fits its screen, and takes no zoom: larger type would only leave less room for the board. */
    public double scale() {
        return presenting() ? screenHeight / PRESENTED_HEIGHT : zoom / 100.0;
    }

    public Look withTheme(Theme other) {
        return new Look(other, language, zoom, animated, screenHeight);
    }

    public Look withLanguage(Language other) {
        return new Look(theme, other, zoom, animated, screenHeight);
    }

    public Look withZoom(int percent) {
        return new Look(theme, language, percent, animated, screenHeight);
    }

    public Look zoomed(int notches) {
        return withZoom(ZOOMS.get(Math.max(0, Math.min(ZOOMS.size() - 1, ZOOMS.indexOf(zoom) + notches))));
    }

    public Look withAnimation(boolean on) {
        return new Look(theme, language, zoom, on, screenHeight);
    }

    /** Presenting on a screen of that height; or, with 0, not presenting. */
    public Look onScreen(int height) {
        return new Look(theme, language, zoom, animated, height);
    }

    void store(Settings settings) {
        settings.set("theme", theme);
        settings.set("language", language);
        settings.set("zoom", zoom);
        settings.set("animated", animated);
    }
}

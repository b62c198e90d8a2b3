package dfslab.model;

import dfslab.model.store.Settings;
import dfslab.picture.Theme;
import dfslab.text.Language;
import java.util.List;
import java.util.Locale;

/**
 * How the whole window looks and speaks. The views are built for one look, and built anew when it changes.
 *
 * @param zoom in percent
 */
public record Look(Theme theme, Language language, int zoom, boolean animated, boolean presenting) {
    private static final List<Integer> ZOOMS = List.of(80, 90, 100, 110, 125, 150, 175, 200, 250, 300);
    private static final double PRESENTING_SCALE = 1.4;

    static Look from(Settings settings) {
        int zoom = settings.get("zoom", 0, Integer.MAX_VALUE, 100);
        return new Look(
                settings.get("theme", Theme.LIGHT),
                settings.get("language", Language.of(Locale.getDefault())),
                ZOOMS.contains(zoom) ? zoom : 100,
                settings.get("animated", true),
                false);
    }

    public double scale() {
        return zoom / 100.0 * (presenting ? PRESENTING_SCALE : 1);
    }

    public Look withTheme(Theme other) {
        return new Look(other, language, zoom, animated, presenting);
    }

    public Look withLanguage(Language other) {
        return new Look(theme, other, zoom, animated, presenting);
    }

    public Look withZoom(int percent) {
        return new Look(theme, language, percent, animated, presenting);
    }

    public Look zoomed(int notches) {
        return withZoom(ZOOMS.get(Math.max(0, Math.min(ZOOMS.size() - 1, ZOOMS.indexOf(zoom) + notches))));
    }

    public Look withAnimation(boolean on) {
        return new Look(theme, language, zoom, on, presenting);
    }

    public Look withPresenting(boolean on) {
        return new Look(theme, language, zoom, animated, on);
    }

    void store(Settings settings) {
        settings.set("theme", theme);
        settings.set("language", language);
        settings.set("zoom", zoom);
        settings.set("animated", animated);
    }
}

package dfslab.io.export;

import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Theme;

/**
 * How pictures become pixels.
 *
 * @param delay how long each frame of an animation stays, in milliseconds
 */
public record RenderOptions(int width, Theme theme, boolean transparent, int delay) {
    public static final int NARROWEST = 64;
    public static final int WIDEST = 8_000;
    public static final int SHORTEST_DELAY = 20;
    public static final int LONGEST_DELAY = 60_000;
    public static final int STEP_DELAY = 500;
    public static final int DRAWING_DELAY = 60;

    public static RenderOptions still(int width, Theme theme) {
        return new RenderOptions(width, theme, false, STEP_DELAY);
    }

    public RenderOptions withWidth(int other) {
        return new RenderOptions(other, theme, transparent, delay);
    }

    public int heightOf(Picture picture) {
        return (int) Math.max(1, Math.round(width * picture.height() / picture.width()));
    }
}

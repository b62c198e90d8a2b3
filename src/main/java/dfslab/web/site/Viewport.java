package dfslab.web.site;

import dfslab.engine.picture.Box;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Print;

/**
 * The room that the page has for its panes, in pixels.
 *
 * @param isWide whether the panes stand side by side. A narrow page shows one at a time.
 */
record Viewport(double width, double height, boolean isWide) {
    static final Viewport USUAL = new Viewport(1000, 480, true);

    /** No text is drawn smaller than this. It has a little to spare for rounding. */
    private static final double SMALLEST_TEXT = 12.2;

    private static final double LEAST_SIDE = 120;
    private static final double GAP = 20;

    /** The shell gives the two sizes, and then {@code wide} or {@code narrow}. */
    static Viewport parse(String text) {
        String[] words = text.split(" ", -1);
        return new Viewport(
                Math.max(LEAST_SIDE, Double.parseDouble(words[0])),
                Math.max(LEAST_SIDE, Double.parseDouble(words[1])),
                words[2].equals("wide"));
    }

    /** The room of each of several panes that stand side by side. */
    Box shareOf(int panes) {
        return new Box(0, 0, (width - GAP * (panes - 1)) / panes, height);
    }

    /** A picture whose labels can be read when it is drawn at a scale. */
    static Picture legible(Picture picture, double scale) {
        return Print.onScreen(picture, SMALLEST_TEXT / scale);
    }
}

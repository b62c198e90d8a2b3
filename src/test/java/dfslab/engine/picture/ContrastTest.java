package dfslab.engine.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.engine.traversal.TraversalInk;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ContrastTest {
    private static double luminance(int rgb) {
        IntToDoubleFunction channel = shift -> {
            double value = (rgb >> shift & 0xFF) / 255.0;
            return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * channel.applyAsDouble(16)
                + 0.7152 * channel.applyAsDouble(8)
                + 0.0722 * channel.applyAsDouble(0);
    }

    private static void assertContrast(Theme theme, List<Role> inks, List<Role> grounds, double least) {
        for (Role ink : inks) {
            for (Role ground : grounds) {
                double ratio = (luminance(ink.rgb(theme)) + 0.05) / (luminance(ground.rgb(theme)) + 0.05);
                assertThat(Math.max(ratio, 1 / ratio))
                        .as("%s on %s", ink, ground)
                        .isGreaterThanOrEqualTo(least);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Theme.class)
    void textAndLinesStandOutFromWhatTheyLieOn(Theme theme) {
        assertContrast(
                theme,
                List.of(
                        Role.TEXT,
                        Role.MUTED,
                        Role.PATH,
                        Role.FOUND,
                        Role.REFUSED,
                        Role.TWIN,
                        Role.KEYWORD,
                        Role.SEEN_INK),
                List.of(Role.BACKGROUND, Role.SURFACE, Role.HIGHLIGHT, Role.FAULT),
                4.5);
        assertContrast(theme, List.of(Role.TEXT), List.of(Role.SEEN, Role.GUIDE, Role.PIECE, Role.OTHER_PIECE), 4.5);
        assertContrast(
                theme,
                List.of(Role.TEXT, Role.PATH),
                IntStream.range(0, 6).mapToObj(TraversalInk::tint).toList(),
                3.5);
        assertContrast(
                theme, List.of(Role.PATH, Role.FOUND, Role.TWIN), List.of(Role.SEEN, Role.PIECE, Role.OTHER_PIECE), 3);
        assertContrast(theme, List.of(Role.OUTLINE), List.of(Role.BACKGROUND, Role.SURFACE), 3);
    }
}

package dfslab.io.export;

import dfslab.engine.picture.Role;
import dfslab.engine.picture.Theme;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** One palette for all frames. Pictures are flat roles with smoothed edges, so the roles and their blends cover them. */
final class GifPalette {
    static final int CLEAR = 0;

    private static final int SIZE = 256;
    private static final int CACHE_BITS = 16;

    private final int[] colours;
    /** Recent look-ups: the colour in the upper bytes, and its index in the lowest. */
    private final int[] cache = new int[1 << CACHE_BITS];

    GifPalette(Theme theme) {
        Set<Integer> chosen = new LinkedHashSet<>();
        Arrays.stream(Role.values()).forEach(role -> chosen.add(role.rgb(theme)));
        Arrays.stream(Role.values())
                .forEach(role -> blend(
                        chosen,
                        role.rgb(theme),
                        Role.BACKGROUND.rgb(theme),
                        role == Role.TEXT || role == Role.PATH ? 12 : 6));
        // The faces of a solid are shades of one colour.
        blend(chosen, Role.USED.rgb(theme), Role.BACKGROUND.rgb(theme), 30);
        for (Role ground : List.of(Role.SEEN, Role.PIECE, Role.OTHER_PIECE, Role.HIGHLIGHT, Role.GUIDE)) {
            List.of(Role.PATH, Role.FOUND, Role.TWIN, Role.TEXT, Role.REFUSED, Role.OUTLINE)
                    .forEach(ink -> blend(chosen, ink.rgb(theme), ground.rgb(theme), 5));
        }
        colours = IntStream.concat(
                        IntStream.of(Role.BACKGROUND.rgb(theme)),
                        chosen.stream().mapToInt(Integer::intValue))
                .limit(SIZE)
                .toArray();
    }

    private static void blend(Set<Integer> chosen, int one, int other, int parts) {
        for (int part = 1; part < parts; part++) {
            int blend = 0;
            for (int shift = 0; shift < 24; shift += 8) {
                int channel = ((one >> shift & 0xFF) * part + (other >> shift & 0xFF) * (parts - part)) / parts;
                blend |= channel << shift;
            }
            chosen.add(blend);
        }
    }

    IndexColorModel model() {
        return new IndexColorModel(8, SIZE, Arrays.copyOf(colours, SIZE), 0, false, CLEAR, DataBuffer.TYPE_BYTE);
    }

    /** The nearest colour's index, which is never {@link #CLEAR}. */
    byte indexOf(int argb) {
        int rgb = argb & 0xFFFFFF;
        int slot = (rgb * 0x9E3779B1) >>> (Integer.SIZE - CACHE_BITS);
        if (cache[slot] == 0 || cache[slot] >>> 8 != rgb) {
            cache[slot] = rgb << 8 | nearest(rgb);
        }
        return (byte) cache[slot];
    }

    private int nearest(int rgb) {
        int best = 1;
        int least = Integer.MAX_VALUE;
        for (int index = 1; index < colours.length; index++) {
            int distance = 0;
            for (int shift = 0; shift < 24; shift += 8) {
                int difference = (rgb >> shift & 0xFF) - (colours[index] >> shift & 0xFF);
                distance += difference * difference;
            }
            if (distance < least) {
                least = distance;
                best = index;
            }
        }
        return best;
    }
}

package dfslab.io.export;

import dfslab.engine.picture.FontSpec;
import dfslab.engine.text.Assets;
import java.awt.Font;
import java.awt.FontFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The fonts that Java2D draws with: the same choices as the window's. */
final class AwtFonts {
    private record Choice(FontSpec.Face face, boolean foreign) {}

    private static final Map<Choice, Font> FONTS = new ConcurrentHashMap<>();

    private AwtFonts() {}

    static Font of(FontSpec spec, String text) {
        Font font = FONTS.computeIfAbsent(new Choice(spec.face(), false), AwtFonts::load);
        if (FontSpec.needsChinese(text) || font.canDisplayUpTo(text) >= 0) {
            font = FONTS.computeIfAbsent(new Choice(spec.face(), true), AwtFonts::load);
        }
        return font.deriveFont((float) spec.size());
    }

    private static Font load(Choice choice) {
        boolean bold = choice.face() == FontSpec.Face.BOLD;
        if (choice.foreign()) {
            return installed(FontSpec.CHINESE_FAMILIES, Font.SANS_SERIF, bold ? Font.BOLD : Font.PLAIN);
        }
        if (choice.face() == FontSpec.Face.MONO) {
            return installed(FontSpec.MONO_FAMILIES, Font.MONOSPACED, Font.PLAIN);
        }
        try (InputStream in = Assets.open(bold ? FontSpec.BOLD_FILE : FontSpec.PLAIN_FILE)) {
            return Font.createFont(Font.TRUETYPE_FONT, in);
        } catch (IOException | FontFormatException e) {
            // Java2D unpacks a font into a temporary file, which a full disk prevents.
            return new Font(Font.SANS_SERIF, bold ? Font.BOLD : Font.PLAIN, 1);
        }
    }

    private static Font installed(List<String> families, String otherwise, int style) {
        return families.stream()
                .map(family -> new Font(family, style, 1))
                .filter(font -> !font.getFamily(Locale.ENGLISH).equals(Font.DIALOG))
                .findFirst()
                .orElseGet(() -> new Font(otherwise, style, 1));
    }
}

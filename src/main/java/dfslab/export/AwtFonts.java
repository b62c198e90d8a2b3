package dfslab.export;

import dfslab.picture.Type;
import dfslab.text.Assets;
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
    private record Choice(Type.Face face, boolean foreign) {}

    private static final Map<Choice, Font> FONTS = new ConcurrentHashMap<>();

    private AwtFonts() {}

    static Font of(Type type, String text) {
        Font font = FONTS.computeIfAbsent(new Choice(type.face(), false), AwtFonts::load);
        if (Type.needsChinese(text) || font.canDisplayUpTo(text) >= 0) {
            font = FONTS.computeIfAbsent(new Choice(type.face(), true), AwtFonts::load);
        }
        return font.deriveFont((float) type.size());
    }

    private static Font load(Choice choice) {
        boolean bold = choice.face() == Type.Face.BOLD;
        if (choice.foreign()) {
            return installed(Type.CHINESE_FAMILIES, Font.SANS_SERIF, bold ? Font.BOLD : Font.PLAIN);
        }
        if (choice.face() == Type.Face.MONO) {
            return installed(Type.MONO_FAMILIES, Font.MONOSPACED, Font.PLAIN);
        }
        try (InputStream in = Assets.open(bold ? Type.BOLD_FILE : Type.PLAIN_FILE)) {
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

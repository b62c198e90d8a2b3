package dfslab.desktop.kit;

import dfslab.engine.picture.FontSpec;
import dfslab.engine.text.Assets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;

/** The window's fonts. JavaFX does not fall back on a Chinese font by itself, so text that needs one has it named. */
public final class Fonts {
    private record Key(FontSpec font, boolean chinese) {}

    private static final int MOST_CACHED = 500;
    private static final Map<Key, Font> CACHE = new HashMap<>();

    static {
        Stream.of(FontSpec.PLAIN_FILE, FontSpec.BOLD_FILE).forEach(file -> Font.loadFont(Assets.open(file), 1));
    }

    static final String MONO = installed(FontSpec.MONO_FAMILIES, "Monospaced");
    private static final String CHINESE = installed(FontSpec.CHINESE_FAMILIES, "System");

    private Fonts() {}

    private static String installed(List<String> wanted, String otherwise) {
        return wanted.stream().filter(Font.getFamilies()::contains).findFirst().orElse(otherwise);
    }

    /** Loads the fonts, which is slow enough to be done while the window is still being built. */
    public static void prepare() {
        Font.font(CHINESE);
    }

    static String family(boolean chinese) {
        return chinese ? CHINESE : FontSpec.FAMILY;
    }

    static Font of(FontSpec font, String text) {
        if (CACHE.size() > MOST_CACHED) {
            CACHE.clear();
        }
        return CACHE.computeIfAbsent(
                new Key(font, FontSpec.needsChinese(text)),
                key -> Font.font(
                        font.face() == FontSpec.Face.MONO && !key.chinese() ? MONO : family(key.chinese()),
                        font.face() == FontSpec.Face.BOLD ? FontWeight.BOLD : FontWeight.NORMAL,
                        font.size()));
    }

    /** Makes a control's font follow its text, which may be the user's own and in any language. */
    public static void follow(Node control, ObservableValue<String> text) {
        text.subscribe(shown -> control.setStyle(shown == null ? "" : styleFor(shown)));
    }

    public static String styleFor(String text) {
        return FontSpec.needsChinese(text) ? "-fx-font-family: \"" + CHINESE + "\";" : "";
    }
}

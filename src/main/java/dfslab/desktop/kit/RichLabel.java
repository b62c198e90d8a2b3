package dfslab.desktop.kit;

import dfslab.engine.picture.FontSpec;
import dfslab.engine.text.RichText;
import dfslab.engine.text.Words;
import javafx.scene.AccessibleRole;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** A paragraph of {@link RichText}. */
public final class RichLabel extends TextFlow {
    private String shown = "";

    public RichLabel() {
        getStyleClass().add("rich");
        setAccessibleRole(AccessibleRole.TEXT);
        setMinHeight(USE_PREF_SIZE);
    }

    public void show(String text) {
        if (!text.equals(shown)) {
            shown = text;
            getChildren()
                    .setAll(RichText.parse(text).stream().map(RichLabel::textOf).toList());
            setAccessibleText(RichText.plain(text));
        }
    }

    private static Text textOf(RichText.Span span) {
        Text text = Kit.styled(new Text(span.text()), "text", Words.of(span.style()));
        text.setStyle(
                span.style() == RichText.Style.CODE && !FontSpec.needsChinese(span.text())
                        ? "-fx-font-family: \"" + Fonts.MONO + "\";"
                        : Fonts.styleFor(span.text()));
        return text;
    }
}

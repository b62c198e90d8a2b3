package dfslab.web.site;

import dfslab.engine.listing.CodeLanguage;
import dfslab.engine.text.Language;
import dfslab.engine.text.Words;
import java.util.List;
import java.util.stream.Stream;

/** The language of the page and that of its listings. The reader's choices outlast a reload. */
final class Languages {
    private Language text;
    private CodeLanguage code;

    /** The file's own languages hold, unless the stored text names others. */
    Languages(Site.Start start) {
        List<String> stored = List.of(start.stored().split("\n", -1));
        text = Stream.of(Language.values())
                .filter(each -> stored.contains(lineOf(each)))
                .findFirst()
                .orElseGet(() -> Words.oneOf(List.of(Language.values()), Language::tag, start.language()));
        code = Stream.of(CodeLanguage.values())
                .filter(each -> stored.contains(lineOf(each)))
                .findFirst()
                .orElseGet(() -> Words.parse(CodeLanguage.class, start.code()));
    }

    private static String lineOf(Enum<?> language) {
        return "language\t" + language.name();
    }

    String stored() {
        return lineOf(text) + "\n" + lineOf(code);
    }

    Language text() {
        return text;
    }

    void setText(Language other) {
        text = other;
    }

    CodeLanguage code() {
        return code;
    }

    void setCode(CodeLanguage other) {
        code = other;
    }
}

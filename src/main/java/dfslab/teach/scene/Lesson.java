package dfslab.teach.scene;

import static java.util.stream.Collectors.joining;

import dfslab.engine.text.Assets;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Language;
import dfslab.engine.text.Patterns;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Titled pages, each a few sentences of {@link RichText} and a scene line. */
public record Lesson(String title, List<Page> pages) {
    /** The lessons in {@code assets/lessons}, in teaching order. */
    public static final List<String> SHIPPED =
            List.of("dfs", "backtracking", "subsets", "queens", "maze", "lock", "cycles", "cut");

    private static final String LINE_BREAK = "[\\n-\\r\\u0085\\u2028\\u2029]";

    public record Page(String title, String text, String scene) {
        public Page {
            title = oneLine(title);
            text = Patterns.lines(text.replaceAll("\r\n|" + LINE_BREAK, "\n"))
                    .map(InputText::stripEnd)
                    .collect(joining("\n"))
                    .strip();
            scene = scene.strip();
        }
    }

    public Lesson {
        title = oneLine(title);
        pages = List.copyOf(pages);
    }

    public static Lesson shipped(String name, Language language) {
        return LessonFormat.parse(Assets.text("lessons/" + language.tag() + "/" + name + ".lesson"), scene -> {});
    }

    public Lesson edited(Consumer<List<Page>> edit) {
        List<Page> changed = new ArrayList<>(pages);
        edit.accept(changed);
        return new Lesson(title, changed);
    }

    private static String oneLine(String text) {
        return text.replaceAll(LINE_BREAK + "|" + Patterns.SPACE, " ").strip();
    }
}

package dfslab.teach.scene;

import dfslab.engine.text.BadInput;
import dfslab.engine.text.Failure;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Patterns;
import dfslab.engine.text.RichText;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text of a lesson file. {@code docs/teaching.md} describes it. */
public final class LessonFormat {
    public static final int VERSION = 2;

    private static final Pattern HEADER = Pattern.compile("(?i)dfs-lab\\s+lesson\\s+(\\d{1,9})");
    private static final Pattern TITLE =
            Pattern.compile("(?i)[\\s\\p{Zs}]*title" + Patterns.SPACE + "*[:：]" + Patterns.SPACE + "*(.*)");
    private static final Pattern HEADING = Pattern.compile("[\\s\\p{Zs}]*[#＃]{2}" + Patterns.SPACE + "*(.*)");
    private static final Pattern SCENE =
            Pattern.compile("(?i)[\\s\\p{Zs}]*scene" + Patterns.SPACE + "*[:：]" + Patterns.SPACE + "*(.*)");

    private final List<String> lines;
    private final Consumer<String> sceneCheck;
    private int at;
    private int version;

    private LessonFormat(String text, Consumer<String> sceneCheck) {
        lines = Patterns.lines(text).map(InputText::stripEnd).toList();
        this.sceneCheck = sceneCheck;
    }

    /** A lesson without bold or code is written in format 1, which older releases read too. */
    public static String write(Lesson lesson) {
        boolean plain = lesson.pages().stream()
                .allMatch(page -> RichText.escaped(RichText.plain(page.text())).equals(page.text()));
        StringBuilder text =
                new StringBuilder("dfs-lab lesson " + (plain ? 1 : VERSION) + "\ntitle: " + lesson.title() + "\n");
        for (Lesson.Page page : lesson.pages()) {
            text.append("\n## ").append(page.title()).append('\n');
            Patterns.lines(plain ? RichText.plain(page.text()) : page.text())
                    .forEach(line -> text.append(needsEscape(line) ? "\\" : "")
                            .append(line)
                            .append('\n'));
            text.append("scene: ").append(page.scene()).append('\n');
        }
        return text.toString();
    }

    private static boolean needsEscape(String line) {
        return line.startsWith("\\")
                || HEADING.matcher(line).matches()
                || SCENE.matcher(line).matches();
    }

    /**
     * Reads a lesson, or names the line that is wrong.
     *
     * @param sceneCheck throws a {@link Failure} for a scene line that cannot be shown
     */
    public static Lesson parse(String text, Consumer<String> sceneCheck) {
        return new LessonFormat(text, sceneCheck).lesson();
    }

    private Lesson lesson() {
        Matcher header = HEADER.matcher(InputText.plain(nextFilled()).strip());
        if (!header.matches()) {
            throw complaint("lesson.no-header", VERSION);
        }
        version = Integer.parseInt(header.group(1));
        if (version < 1 || version > VERSION) {
            throw complaint(version > VERSION ? "lesson.newer" : "lesson.no-header", VERSION, version);
        }
        at++;
        String title = expect(TITLE, "lesson.no-title");
        List<Lesson.Page> pages = new ArrayList<>();
        do {
            pages.add(page());
        } while (!nextFilled().isEmpty());
        return new Lesson(title, pages);
    }

    private Lesson.Page page() {
        String title = expect(HEADING, "lesson.no-heading");
        int heading = at;
        StringBuilder text = new StringBuilder();
        for (; at < lines.size() && !HEADING.matcher(lines.get(at)).matches(); at++) {
            String line = lines.get(at);
            Matcher scene = SCENE.matcher(line);
            if (scene.matches()) {
                check(scene.group(1));
                at++;
                // Format 1 has no bold and no code, so its asterisks and backticks are text.
                return new Lesson.Page(
                        title, version == 1 ? RichText.escaped(text.toString()) : text.toString(), scene.group(1));
            }
            text.append(line.startsWith("\\") ? line.substring(1) : line).append('\n');
        }
        throw new BadInput("lesson.no-scene", InputText.excerpt(title)).atLine(heading);
    }

    private void check(String scene) {
        try {
            sceneCheck.accept(scene);
        } catch (Failure e) {
            throw BadInput.rewording(e, e.message()).atLine(at + 1);
        }
    }

    private String expect(Pattern pattern, String otherwise) {
        Matcher match = pattern.matcher(nextFilled());
        if (!match.matches()) {
            throw complaint(otherwise);
        }
        at++;
        return match.group(1);
    }

    /** Moves to the next line that is not blank, and gives it; empty at the end. */
    private String nextFilled() {
        while (at < lines.size() && lines.get(at).isBlank()) {
            at++;
        }
        return at < lines.size() ? lines.get(at) : "";
    }

    private BadInput complaint(String key, Object... arguments) {
        return new BadInput(key, arguments).atLine(Math.max(1, Math.min(at + 1, lines.size())));
    }
}

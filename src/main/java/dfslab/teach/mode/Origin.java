package dfslab.teach.mode;

/**
 * Where a board came from. Edits and undo keep this object, and opening another board makes a new one, so it identifies
 * one board through all its changes.
 */
public final class Origin {
    private final String name;
    private final boolean isLessonPage;

    private Origin(String name, boolean isLessonPage) {
        this.name = name;
        this.isLessonPage = isLessonPage;
    }

    /** A board that was read from a file of this name, which is empty if there is no file. */
    public static Origin named(String name) {
        return new Origin(name, false);
    }

    public static Origin unnamed() {
        return named("");
    }

    public static Origin lessonPage() {
        return new Origin("", true);
    }

    public String name() {
        return name;
    }

    public boolean isLessonPage() {
        return isLessonPage;
    }
}

package dfslab.engine.listing;

public enum CodeLanguage {
    JAVA("Java", "java", "//"),
    CPP("C++", "cpp", "//"),
    PYTHON("Python", "py", "#");

    private final String title;
    private final String extension;
    private final String comment;

    CodeLanguage(String title, String extension, String comment) {
        this.title = title;
        this.extension = extension;
        this.comment = comment;
    }

    public String title() {
        return title;
    }

    public String extension() {
        return extension;
    }

    String comment() {
        return comment;
    }
}

package dfslab.teach.figure;

import dfslab.engine.picture.Box;
import dfslab.engine.picture.FontSpec;
import dfslab.engine.picture.Note;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Shape;
import dfslab.engine.picture.Sketch;
import dfslab.engine.text.Language;
import java.util.List;
import java.util.Locale;

/** A board's notes, drawn for an exported picture. They keep to a fixed area, so that all frames of an animation have one size. */
final class NotesFigure {
    private static final double WIDTH_BESIDE = 280;
    private static final double MARGIN = 12;
    private static final double ROW = 23;
    private static final double GAP = 12;
    private static final FontSpec WORDS = FontSpec.plain(15);
    private static final FontSpec TITLE = FontSpec.bold(12);

    private final Sketch sketch = new Sketch();
    private final Box area;
    private final Language language;

    /** Where the next word goes. */
    private Point pen;

    private NotesFigure(Box area, Language language) {
        this.area = area;
        this.language = language;
        pen = new Point(area.x() + MARGIN, area.y());
    }

    /** A board with its notes to the right, if it has any. */
    static Picture beside(Picture board, Language language) {
        if (board.notes().isEmpty()) {
            return board;
        }
        Picture wider =
                new Picture(board.width() + MARGIN + WIDTH_BESIDE, board.height(), board.backdrop(), board.shapes());
        return wider.with(
                in(new Box(board.width() + MARGIN, 0, WIDTH_BESIDE, board.height()), board.notes(), language));
    }

    /** What does not fit the area is left out, and an ellipsis says so. */
    static List<Shape> in(Box area, List<Note> notes, Language language) {
        NotesFigure figure = new NotesFigure(area, language);
        figure.sketch.block(area, 8, Role.SURFACE);
        notes.forEach(figure::write);
        if (!figure.hasRoom()) {
            figure.sketch.write(
                    "…",
                    new Point(area.x() + area.width() - MARGIN, area.y() + area.height() - MARGIN),
                    WORDS,
                    Shape.Anchor.END,
                    Role.MUTED);
        }
        return figure.sketch.shapes();
    }

    private void write(Note note) {
        newLine();
        pen = pen.plus(0, 2);
        String title = language.say(note.titleKey()).toUpperCase(Locale.ROOT);
        if (hasRoom()) {
            sketch.write(title, pen, TITLE, Role.MUTED);
        }
        // In a low and wide area, the entries follow their title on its line.
        pen = pen.plus(area.width() > area.height() && !note.inColumns() ? TITLE.width(title) + GAP : area.width(), 0);
        double column = WORDS.size() * note.columnWidth();
        for (Note.Entry entry : note.entries()) {
            makeRoomFor(Math.max(
                    column,
                    entry.sample().map(Picture::width).orElse(0.0)
                            + entry.words().stream()
                                    .mapToDouble(word -> widthOf(word) + 6)
                                    .sum()));
            double left = pen.x();
            entry.sample().ifPresent(sample -> {
                if (hasRoom()) {
                    sketch.inset(sample.all(), pen.plus(0, -sample.height() / 2), 1);
                }
                pen = pen.plus(sample.width() + 6, 0);
            });
            entry.words().forEach(this::write);
            pen = note.inColumns()
                    ? new Point(left + column + GAP / 2, pen.y())
                    : pen.plus(entry.sample().isPresent() ? GAP : 2, 0);
        }
    }

    private void write(Note.Word word) {
        makeRoomFor(widthOf(word));
        if (hasRoom()) {
            if (word.style().ground() != Role.SURFACE) {
                sketch.block(
                        new Box(pen.x() - 3, pen.y() - ROW / 2 + 1, widthOf(word) + 6, ROW - 2),
                        word.style() == Note.Style.REFUSED ? 0 : 4,
                        word.style().ground());
            }
            sketch.write(word.textIn(language::say), pen, WORDS, word.style().ink());
        }
        pen = pen.plus(widthOf(word) + 6, 0);
    }

    private double widthOf(Note.Word word) {
        return WORDS.width(word.textIn(language::say));
    }

    private void makeRoomFor(double width) {
        if (pen.x() > area.x() + MARGIN && pen.x() + width > area.x() + area.width() - MARGIN) {
            newLine();
        }
    }

    private void newLine() {
        pen = new Point(area.x() + MARGIN, pen.y() + ROW);
    }

    private boolean hasRoom() {
        return pen.y() + ROW / 2 <= area.y() + area.height();
    }
}

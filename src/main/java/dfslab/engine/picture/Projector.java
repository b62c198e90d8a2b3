package dfslab.engine.picture;

import java.util.List;

/** A board for the back row: its faint lines are darker and thicker, and the names of its dots larger. */
public final class Projector {
    private static final double THINNEST = 2.2;
    private static final double LARGER = 1.16;

    /** Hairlines are too many to be thickened. */
    private static final double HAIRLINE = 1;

    private Projector() {}

    public static Picture of(Picture board) {
        return new Picture(board.width(), board.height(), of(board.backdrop()), of(board.shapes()));
    }

    private static List<Shape> of(List<Shape> shapes) {
        return shapes.stream().map(Projector::of).toList();
    }

    private static Shape of(Shape shape) {
        if (shape instanceof Shape.Line line && darker(line.role()) != line.role()) {
            return new Shape.Line(
                    line.points(),
                    darker(line.role()),
                    line.width() <= HAIRLINE || line.role() == Role.GUIDE
                            ? line.width()
                            : Math.max(THINNEST, line.width()),
                    line.dash());
        }
        if (shape instanceof Shape.Disc ring && ring.outline() > 0 && ring.role() == Role.OUTLINE) {
            return new Shape.Disc(ring.centre(), ring.radius(), Role.MUTED, 1.4 * ring.outline());
        }
        if (shape instanceof Shape.Writing name
                && name.font().face() == FontSpec.Face.BOLD
                && name.anchor() == Shape.Anchor.MIDDLE) {
            return name.resized(LARGER * name.font().size());
        }
        return shape instanceof Shape.Inset inset
                ? new Shape.Inset(of(inset.shapes()), inset.offset(), inset.scale(), inset.opacity())
                : shape;
    }

    private static Role darker(Role role) {
        return role == Role.GUIDE || role == Role.BORDER ? Role.OUTLINE : role == Role.OUTLINE ? Role.MUTED : role;
    }
}

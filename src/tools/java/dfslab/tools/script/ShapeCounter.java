package dfslab.tools.script;

import dfslab.engine.picture.Painter;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Shape;
import java.util.EnumMap;
import java.util.Map;

/** Paints nothing, and counts what it is given. Sines differ in their last digit between machines, so places are left out. */
final class ShapeCounter implements Painter {
    private final Map<Role, Integer> shapes = new EnumMap<>(Role.class);
    private int letters;

    static String describe(Picture picture) {
        ShapeCounter counter = new ShapeCounter();
        counter.paint(picture.all());
        return counter.shapes + ", " + counter.letters + " letters";
    }

    private void count(Role role) {
        shapes.merge(role, 1, Integer::sum);
    }

    @Override
    public void line(Shape.Line line) {
        count(line.role());
    }

    @Override
    public void disc(Shape.Disc disc) {
        count(disc.role());
    }

    @Override
    public void polygon(Shape.Polygon polygon) {
        count(polygon.role());
    }

    @Override
    public void block(Shape.Block block) {
        count(block.role());
    }

    @Override
    public void writing(Shape.Writing writing) {
        letters += writing.text().length();
    }

    @Override
    public void inset(Shape.Inset inset) {
        paint(inset.shapes());
    }
}

package dfslab.desktop.kit;

import dfslab.engine.picture.Box;
import dfslab.engine.picture.Painter;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Polyline;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Shape;
import dfslab.engine.picture.Theme;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.TextAlignment;

/** Paints shapes on a JavaFX canvas. */
final class CanvasPainter implements Painter {
    /** Hairlines of this total length cover a board several times over. */
    private static final double MOST_HAIRLINE_LENGTH = 1_500_000;

    private final GraphicsContext graphics;
    private final Map<Role, Color> colours = new EnumMap<>(Role.class);

    CanvasPainter(GraphicsContext graphics, Theme theme) {
        this.graphics = graphics;
        Arrays.stream(Role.values()).forEach(role -> colours.put(role, Color.web(role.hex(theme))));
    }

    /** A canvas drops its old commands only when all of it is cleared with no transform in force. */
    void repaint(Shape.Inset all) {
        graphics.setTransform(1, 0, 0, 1, 0, 0);
        graphics.clearRect(
                0, 0, graphics.getCanvas().getWidth(), graphics.getCanvas().getHeight());
        graphics.setLineCap(StrokeLineCap.ROUND);
        graphics.setLineJoin(StrokeLineJoin.ROUND);
        inset(all);
    }

    @Override
    public void line(Shape.Line line) {
        stroke(line.role(), line.width(), line.dash());
        graphics.strokePolyline(
                all(line.points(), Point::x),
                all(line.points(), Point::y),
                line.points().size());
    }

    @Override
    public void disc(Shape.Disc disc) {
        Box box = Box.around(disc.centre(), disc.radius());
        if (disc.outline() > 0) {
            stroke(disc.role(), disc.outline(), Shape.Dash.SOLID);
            graphics.strokeOval(box.x(), box.y(), box.width(), box.height());
        } else {
            graphics.setFill(colours.get(disc.role()));
            graphics.fillOval(box.x(), box.y(), box.width(), box.height());
        }
    }

    @Override
    public void polygon(Shape.Polygon polygon) {
        graphics.setFill(colours.get(polygon.role()));
        graphics.fillPolygon(
                all(polygon.corners(), Point::x),
                all(polygon.corners(), Point::y),
                polygon.corners().size());
    }

    @Override
    public void block(Shape.Block block) {
        Box box = block.box();
        graphics.setFill(colours.get(block.role()));
        if (block.rounding() == 0) {
            graphics.fillRect(box.x(), box.y(), box.width(), box.height());
        } else {
            graphics.fillRoundRect(
                    box.x(), box.y(), box.width(), box.height(), 2 * block.rounding(), 2 * block.rounding());
        }
    }

    @Override
    public void writing(Shape.Writing writing) {
        graphics.setFill(colours.get(writing.role()));
        graphics.setFont(Fonts.of(writing.font(), writing.text()));
        graphics.setTextAlign(
                switch (writing.anchor()) {
                    case START -> TextAlignment.LEFT;
                    case MIDDLE -> TextAlignment.CENTER;
                    case END -> TextAlignment.RIGHT;
                });
        graphics.fillText(writing.text(), writing.at().x(), writing.at().y());
    }

    @Override
    public void inset(Shape.Inset inset) {
        graphics.save();
        graphics.translate(inset.offset().x(), inset.offset().y());
        graphics.scale(inset.scale(), inset.scale());
        graphics.setGlobalAlpha(graphics.getGlobalAlpha() * inset.opacity());
        paint(thinned(inset.shapes()));
        graphics.restore();
    }

    /**
     * The edges of a very dense graph make one solid blot, which takes the renderer seconds, and the UI thread waits for that.
     * An even sample of them makes the same blot. Exported files have them all.
     */
    private static List<Shape> thinned(List<Shape> shapes) {
        double length = 0;
        for (Shape shape : shapes) {
            length += hairlineLength(shape);
        }
        int stride = (int) Math.ceil(length / MOST_HAIRLINE_LENGTH);
        return stride < 2
                ? shapes
                : IntStream.range(0, shapes.size())
                        .filter(at -> at % stride == 0 || hairlineLength(shapes.get(at)) == 0)
                        .mapToObj(shapes::get)
                        .toList();
    }

    private static double hairlineLength(Shape shape) {
        return shape instanceof Shape.Line line && line.width() < 1 ? new Polyline(line.points()).span() : 0;
    }

    private void stroke(Role role, double width, Shape.Dash dash) {
        graphics.setStroke(colours.get(role));
        graphics.setLineWidth(width);
        graphics.setLineDashes(dash.pattern(width));
    }

    private static double[] all(List<Point> points, ToDoubleFunction<Point> axis) {
        return points.stream().mapToDouble(axis).toArray();
    }
}

package dfslab.engine.picture;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The part of a picture that has any ink on it. */
public final class Extent {
    private Extent() {}

    /** Empty if there are no shapes. Lines count without their width. */
    public static Optional<Box> of(List<Shape> shapes) {
        return shapes.stream().flatMap(Extent::boxesOf).reduce(Box::union);
    }

    private static Stream<Box> boxesOf(Shape shape) {
        if (shape instanceof Shape.Line line) {
            return line.points().stream().map(point -> Box.around(point, 0));
        }
        if (shape instanceof Shape.Polygon polygon) {
            return polygon.corners().stream().map(point -> Box.around(point, 0));
        }
        if (shape instanceof Shape.Disc disc) {
            return Stream.of(Box.around(disc.centre(), disc.radius()));
        }
        if (shape instanceof Shape.Block block) {
            return Stream.of(block.box());
        }
        if (shape instanceof Shape.Writing writing) {
            double width = writing.font().width(writing.text());
            double before = switch (writing.anchor()) {
                case START -> 0;
                case MIDDLE -> width / 2;
                case END -> width;
            };
            return Stream.of(new Box(
                    writing.at().x() - before,
                    writing.at().y() - writing.font().size(),
                    width,
                    writing.font().size()));
        }
        Shape.Inset inset = (Shape.Inset) shape;
        double scale = inset.scale();
        return of(inset.shapes())
                .map(box -> new Box(
                        inset.offset().x() + scale * box.x(),
                        inset.offset().y() + scale * box.y(),
                        scale * box.width(),
                        scale * box.height()))
                .stream();
    }
}

package dfslab.engine.picture;

import java.util.List;

/** A picture for paper, where no label may be smaller than a given size. */
public final class Print {
    private Print() {}

    /** The size of the smallest bold label. Those stand inside dots or tiles, and so cannot grow much. */
    public static double smallestName(Picture picture) {
        return smallestName(picture.all());
    }

    private static double smallestName(List<Shape> shapes) {
        return shapes.stream()
                .mapToDouble(shape -> shape instanceof Shape.Inset inset
                        ? inset.scale() * smallestName(inset.shapes())
                        : shape instanceof Shape.Writing name && name.font().face() == FontSpec.Face.BOLD
                                ? name.font().size()
                                : Double.POSITIVE_INFINITY)
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    public static Picture of(Picture picture, double smallest) {
        return new Picture(
                picture.width(), picture.height(), of(picture.backdrop(), smallest), of(picture.shapes(), smallest));
    }

    private static List<Shape> of(List<Shape> shapes, double smallest) {
        return shapes.stream().map(shape -> of(shape, smallest)).toList();
    }

    private static Shape of(Shape shape, double smallest) {
        if (shape instanceof Shape.Writing label && label.font().size() < smallest) {
            return label.resized(smallest);
        }
        return shape instanceof Shape.Inset inset
                ? new Shape.Inset(
                        of(inset.shapes(), smallest / inset.scale()), inset.offset(), inset.scale(), inset.opacity())
                : shape;
    }
}

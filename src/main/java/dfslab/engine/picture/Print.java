package dfslab.engine.picture;

import java.util.ArrayList;
import java.util.List;

/** A picture for paper or for a phone, where no label may be smaller than a given size. */
public final class Print {
    /** How much a name can grow and still fit its dot: a letter or a number, and a word. */
    private static final double GROWTH = 1.7;

    private static final double GROWTH_OF_WORDS = 1.45;

    private static final double MOST_GROWTH = 2.4;

    private Print() {}

    /** The size to which the smallest bold label can grow. Those stand inside dots or tiles, and so cannot grow much. */
    public static double smallestName(Picture picture) {
        return smallestName(picture.all());
    }

    private static double smallestName(List<Shape> shapes) {
        return shapes.stream()
                .mapToDouble(shape -> shape instanceof Shape.Inset inset
                        ? inset.scale() * smallestName(inset.shapes())
                        : shape instanceof Shape.Writing name && name.font().face() == FontSpec.Face.BOLD
                                ? name.font().size() * (isWord(name) ? GROWTH_OF_WORDS : GROWTH)
                                : Double.POSITIVE_INFINITY)
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** The same for a screen, where the picture cannot be made larger. Labels that would have to grow into each other are left out. */
    public static Picture onScreen(Picture picture, double smallest) {
        double least = smallest / MOST_GROWTH;
        return of(
                new Picture(
                        picture.width(),
                        picture.height(),
                        from(picture.backdrop(), least),
                        from(picture.shapes(), least)),
                smallest);
    }

    private static List<Shape> from(List<Shape> shapes, double least) {
        return shapes.stream()
                .filter(shape ->
                        !(shape instanceof Shape.Writing label && label.font().size() < least))
                .map(shape -> shape instanceof Shape.Inset inset
                        ? new Shape.Inset(
                                from(inset.shapes(), least / inset.scale()),
                                inset.offset(),
                                inset.scale(),
                                inset.opacity())
                        : shape)
                .toList();
    }

    public static Picture of(Picture picture, double smallest) {
        return new Picture(
                picture.width(), picture.height(), of(picture.backdrop(), smallest), of(picture.shapes(), smallest));
    }

    /** A word that outgrows its dot or tag gets a larger patch of that colour, or else white letters would be lost on the paper. */
    private static List<Shape> of(List<Shape> shapes, double smallest) {
        List<Shape> printed = new ArrayList<>();
        Shape.Block ground = new Shape.Block(new Box(0, 0, 0, 0), 0, Role.BACKGROUND);
        for (Shape shape : shapes) {
            Shape grown = of(shape, smallest);
            if (shape instanceof Shape.Block block) {
                ground = block;
            } else if (shape instanceof Shape.Disc disc && disc.outline() == 0) {
                ground = new Shape.Block(Box.around(disc.centre(), disc.radius()), 0, disc.role());
            } else if (grown instanceof Shape.Writing word && !word.equals(shape) && outgrows(word, ground.box())) {
                double size = word.font().size();
                double width = word.font().width(word.text()) + size / 2;
                printed.add(new Shape.Block(
                        new Box(word.at().x() - width / 2, ground.box().centre().y() - 0.65 * size, width, 1.3 * size),
                        size / 2,
                        ground.role()));
            }
            printed.add(grown);
        }
        return printed;
    }

    private static boolean outgrows(Shape.Writing word, Box ground) {
        return word.anchor() == Shape.Anchor.MIDDLE
                && isWord(word)
                && ground.contains(word.at())
                && word.font().width(word.text()) > 0.9 * ground.width();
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

    private static boolean isWord(Shape.Writing label) {
        return label.text().length() > 2 && Character.isLetter(label.text().charAt(0));
    }
}

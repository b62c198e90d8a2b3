package dfslab.io.export;

import static java.util.stream.Collectors.joining;

import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Shape;
import dfslab.engine.picture.Theme;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The pictures of one web page. Successive frames have most shapes in common, so each shape is written once and referred to. */
public final class SvgPool {
    private final Map<List<Shape>, Integer> numbers = new HashMap<>();
    private final StringBuilder definitions = new StringBuilder();

    /** The content of an {@code svg} element that shows a picture. */
    public String uses(Picture picture) {
        return Stream.concat(
                        Stream.of(picture.backdrop()), picture.shapes().stream().map(List::of))
                .filter(shapes -> !shapes.isEmpty())
                .map(shapes -> "<use href=\"#s" + numberOf(shapes) + "\"/>")
                .collect(joining());
    }

    private int numberOf(List<Shape> shapes) {
        return numbers.computeIfAbsent(shapes, fresh -> {
            definitions
                    .append("<g id=\"s")
                    .append(numbers.size())
                    .append("\">")
                    .append(SvgPainter.elements(fresh, Theme.LIGHT))
                    .append("</g>");
            return numbers.size();
        });
    }

    /** All that has been referred to so far. */
    public String definitions() {
        return definitions.toString();
    }
}

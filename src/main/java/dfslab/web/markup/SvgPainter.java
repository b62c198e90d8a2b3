package dfslab.web.markup;

import static java.util.stream.Collectors.joining;

import dfslab.engine.picture.Box;
import dfslab.engine.picture.FontSpec;
import dfslab.engine.picture.Painter;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Shape;
import dfslab.engine.picture.Theme;
import java.util.List;

/** Writes shapes as the elements of an SVG picture, with real text. */
public final class SvgPainter implements Painter {
    private static final String CHINESE = families(FontSpec.CHINESE_FAMILIES.subList(0, 5), "sans-serif");
    private static final String MONO = families(FontSpec.MONO_FAMILIES, "monospace");

    private final StringBuilder svg = new StringBuilder();
    private final Theme theme;

    private SvgPainter(Theme theme) {
        this.theme = theme;
    }

    public static Html elements(List<Shape> shapes, Theme theme) {
        SvgPainter painter = new SvgPainter(theme);
        painter.paint(shapes);
        return Html.trusted(painter.svg.toString());
    }

    /** The element that a picture's shapes go into. */
    public static Html.Tag frameOf(Picture picture) {
        return frameOf(new Box(0, 0, picture.width(), picture.height()));
    }

    /** The same for a part of a picture. */
    public static Html.Tag frameOf(Box part) {
        SvgPainter numbers = new SvgPainter(Theme.LIGHT);
        numbers.number(part.x()).append(' ');
        numbers.number(part.y()).append(' ');
        numbers.number(part.width()).append(' ');
        return Html.tag("svg").with("viewBox", numbers.number(part.height()));
    }

    public static String families(List<String> names, String generic) {
        return names.stream().map(name -> "'" + name + "', ").collect(joining()) + generic;
    }

    @Override
    public void line(Shape.Line line) {
        open("polyline")
                .points(line.points())
                .set("fill", "none")
                .set("stroke", line.role())
                .set("stroke-width", line.width());
        double[] dashes = line.dash().pattern(line.width());
        if (dashes.length > 0) {
            svg.append(" stroke-dasharray=\"");
            number(dashes[0]).append(' ');
            number(dashes[1]).append('"');
        }
        svg.append("/>");
    }

    @Override
    public void disc(Shape.Disc disc) {
        open("circle").set("cx", disc.centre().x()).set("cy", disc.centre().y()).set("r", disc.radius());
        if (disc.outline() > 0) {
            set("fill", "none").set("stroke", disc.role()).set("stroke-width", disc.outline());
        } else {
            set("fill", disc.role());
        }
        svg.append("/>");
    }

    @Override
    public void polygon(Shape.Polygon polygon) {
        open("polygon")
                .points(polygon.corners())
                .set("fill", polygon.role())
                .svg
                .append("/>");
    }

    @Override
    public void block(Shape.Block block) {
        Box box = block.box();
        open("rect")
                .set("x", box.x())
                .set("y", box.y())
                .set("width", Math.max(0, box.width()))
                .set("height", Math.max(0, box.height()));
        if (block.rounding() > 0) {
            set("rx", block.rounding());
        }
        set("fill", block.role()).svg.append("/>");
    }

    @Override
    public void writing(Shape.Writing writing) {
        FontSpec font = writing.font();
        open("text")
                .set("x", writing.at().x())
                .set("y", writing.at().y())
                .set("font-size", font.size())
                .set(
                        "font-family",
                        FontSpec.needsChinese(writing.text()) ? CHINESE : font.face() == FontSpec.Face.MONO ? MONO : "")
                .set("font-weight", font.face() == FontSpec.Face.BOLD ? "bold" : "")
                .set(
                        "text-anchor",
                        writing.anchor() == Shape.Anchor.START
                                ? ""
                                : writing.anchor() == Shape.Anchor.END ? "end" : "middle")
                .set("fill", writing.role())
                .set("xml:space", writing.text().contains("  ") ? "preserve" : "");
        svg.append('>').append(Html.escaped(writing.text())).append("</text>");
    }

    @Override
    public void inset(Shape.Inset inset) {
        open("g").svg.append(" transform=\"translate(");
        number(inset.offset().x()).append(',');
        number(inset.offset().y()).append(')');
        if (inset.scale() != 1) {
            svg.append(" scale(").append(Math.rint(inset.scale() * 1e5) / 1e5).append(')');
        }
        svg.append('"');
        if (inset.opacity() < 1) {
            set("opacity", inset.opacity());
        }
        svg.append('>');
        paint(inset.shapes());
        svg.append("</g>");
    }

    private SvgPainter open(String name) {
        svg.append("\n<").append(name);
        return this;
    }

    /** The value is the program's own. An empty one leaves the attribute out. */
    private SvgPainter set(String name, String value) {
        if (!value.isEmpty()) {
            svg.append(' ').append(name).append("=\"").append(value).append('"');
        }
        return this;
    }

    private SvgPainter set(String name, Role role) {
        return set(name, role.hex(theme));
    }

    private SvgPainter set(String name, double value) {
        svg.append(' ').append(name).append("=\"");
        number(value).append('"');
        return this;
    }

    private SvgPainter points(List<Point> points) {
        svg.append(" points=\"");
        for (int at = 0; at < points.size(); at++) {
            svg.append(at == 0 ? "" : " ");
            number(points.get(at).x()).append(',');
            number(points.get(at).y());
        }
        svg.append('"');
        return this;
    }

    /** To two decimals, by arithmetic that is quick in a browser too. */
    private StringBuilder number(double value) {
        int hundredths = (int) Math.rint(Math.abs(value) * 100);
        svg.append(value < 0 && hundredths > 0 ? "-" : "").append(hundredths / 100);
        if (hundredths % 100 != 0) {
            svg.append('.').append(hundredths / 10 % 10);
        }
        return hundredths % 10 == 0 ? svg : svg.append(hundredths % 10);
    }
}

package dfslab.io.export;

import static java.util.stream.Collectors.joining;

import dfslab.engine.picture.Box;
import dfslab.engine.picture.FontSpec;
import dfslab.engine.picture.Painter;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Shape;
import dfslab.engine.picture.Theme;
import dfslab.engine.text.Words;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes a picture as SVG with real text. The XML writer escapes whatever the user typed. */
final class SvgPainter implements Painter {
    private static final Pattern NOT_XML =
            Pattern.compile("[^\\t\\x20-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");

    private interface Writing {
        void write() throws XMLStreamException;
    }

    private final XMLStreamWriter xml;
    private final Theme theme;

    private SvgPainter(XMLStreamWriter xml, Theme theme) {
        this.xml = xml;
        this.theme = theme;
    }

    static String svg(Picture picture, RenderOptions options) {
        StringWriter text = new StringWriter();
        attempt(() -> new SvgPainter(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text), options.theme())
                .document(picture, options));
        return text + "\n";
    }

    /** Shapes without a document around them. */
    static String elements(List<Shape> shapes, Theme theme) {
        StringWriter text = new StringWriter();
        attempt(() -> {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            new SvgPainter(xml, theme).paint(shapes);
            xml.writeEndDocument();
            xml.close();
        });
        return text.toString();
    }

    private void document(Picture picture, RenderOptions options) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        element(
                "svg",
                () -> {
                    if (!options.transparent()) {
                        block(new Shape.Block(new Box(0, 0, picture.width(), picture.height()), 0, Role.BACKGROUND));
                    }
                    paint(picture.all());
                },
                "xmlns",
                "http://www.w3.org/2000/svg",
                "width",
                options.width(),
                "height",
                options.heightOf(picture),
                "viewBox",
                "0 0 " + number(picture.width()) + " " + number(picture.height()),
                "font-family",
                families(List.of(FontSpec.FAMILY, "Helvetica", "Arial"), "sans-serif"),
                "stroke-linecap",
                "round",
                "stroke-linejoin",
                "round");
        xml.close();
    }

    @Override
    public void line(Shape.Line line) {
        String dashes = Arrays.stream(line.dash().pattern(line.width()))
                .mapToObj(SvgPainter::number)
                .collect(joining(" "));
        empty(
                "polyline",
                "points",
                points(line.points()),
                "fill",
                "none",
                "stroke",
                line.role(),
                "stroke-width",
                line.width(),
                "stroke-dasharray",
                dashes);
    }

    @Override
    public void disc(Shape.Disc disc) {
        boolean ring = disc.outline() > 0;
        empty(
                "circle",
                "cx",
                disc.centre().x(),
                "cy",
                disc.centre().y(),
                "r",
                disc.radius(),
                "fill",
                ring ? "none" : disc.role(),
                "stroke",
                ring ? disc.role() : "",
                "stroke-width",
                ring ? disc.outline() : "");
    }

    @Override
    public void polygon(Shape.Polygon polygon) {
        empty("polygon", "points", points(polygon.corners()), "fill", polygon.role());
    }

    @Override
    public void block(Shape.Block block) {
        Box box = block.box();
        empty(
                "rect",
                "x",
                box.x(),
                "y",
                box.y(),
                "width",
                box.width(),
                "height",
                box.height(),
                "rx",
                block.rounding() > 0 ? block.rounding() : "",
                "fill",
                block.role());
    }

    @Override
    public void writing(Shape.Writing writing) {
        FontSpec font = writing.font();
        String family = FontSpec.needsChinese(writing.text())
                ? families(FontSpec.CHINESE_FAMILIES.subList(0, 5), "sans-serif")
                : font.face() == FontSpec.Face.MONO ? families(FontSpec.MONO_FAMILIES, "monospace") : "";
        element(
                "text",
                () -> xml.writeCharacters(NOT_XML.matcher(writing.text()).replaceAll("\uFFFD")),
                "x",
                writing.at().x(),
                "y",
                writing.at().y(),
                "font-size",
                font.size(),
                "font-family",
                family,
                "font-weight",
                font.face() == FontSpec.Face.BOLD ? "bold" : "",
                "text-anchor",
                writing.anchor() == Shape.Anchor.START ? "" : Words.of(writing.anchor()),
                "fill",
                writing.role(),
                "xml:space",
                writing.text().contains("  ") ? "preserve" : "");
    }

    @Override
    public void inset(Shape.Inset inset) {
        String scale = inset.scale() == 1 ? "" : " scale(" + Math.round(inset.scale() * 1e5) / 1e5 + ")";
        element(
                "g",
                () -> paint(inset.shapes()),
                "transform",
                "translate(" + points(List.of(inset.offset())) + ")" + scale,
                "opacity",
                inset.opacity() < 1 ? inset.opacity() : "");
    }

    private void empty(String name, Object... attributes) {
        attempt(() -> {
            xml.writeCharacters("\n");
            xml.writeEmptyElement(name);
            attributes(attributes);
        });
    }

    private void element(String name, Writing content, Object... attributes) {
        attempt(() -> {
            xml.writeCharacters("\n");
            xml.writeStartElement(name);
            attributes(attributes);
            content.write();
            xml.writeEndElement();
        });
    }

    /** Names and values in turn; an empty value leaves the attribute out. */
    private void attributes(Object... attributes) throws XMLStreamException {
        for (int at = 0; at < attributes.length; at += 2) {
            Object value = attributes[at + 1];
            String text = value instanceof Role role
                    ? role.hex(theme)
                    : value instanceof Double real ? number(real) : value.toString();
            if (!text.isEmpty()) {
                xml.writeAttribute(attributes[at].toString(), text);
            }
        }
    }

    private static void attempt(Writing writing) {
        try {
            writing.write();
        } catch (XMLStreamException e) {
            throw new IllegalStateException("Writing XML to memory failed", e);
        }
    }

    private static String families(List<String> names, String generic) {
        return names.stream().map(name -> "'" + name + "', ").collect(joining()) + generic;
    }

    private static String points(List<Point> points) {
        return points.stream()
                .map(point -> number(point.x()) + "," + number(point.y()))
                .collect(joining(" "));
    }

    private static String number(double value) {
        return BigDecimal.valueOf(Math.round(value * 100), 2)
                .stripTrailingZeros()
                .toPlainString();
    }
}

package dfslab.io.export;

import dfslab.engine.picture.Box;
import dfslab.engine.picture.Painter;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Shape;
import dfslab.engine.picture.Theme;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Composite;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;

/** Paints a picture into a Java2D image. */
final class RasterPainter implements Painter {
    private final Graphics2D graphics;
    private final Theme theme;

    private RasterPainter(Graphics2D graphics, Theme theme) {
        this.graphics = graphics;
        this.theme = theme;
    }

    static BufferedImage render(Picture picture, RenderOptions options) {
        BufferedImage image = new BufferedImage(
                options.width(),
                options.heightOf(picture),
                options.transparent() ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        RasterPainter painter = new RasterPainter(graphics, options.theme());
        if (!options.transparent()) {
            painter.use(Role.BACKGROUND);
            graphics.fillRect(0, 0, image.getWidth(), image.getHeight());
        }
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        painter.inset(new Shape.Inset(picture.all(), Point.ORIGIN, options.width() / picture.width()));
        graphics.dispose();
        return image;
    }

    @Override
    public void line(Shape.Line line) {
        double[] pattern = line.dash().pattern(line.width());
        float[] dash = pattern.length == 0 ? null : new float[] {(float) pattern[0], (float) pattern[1]};
        use(line.role());
        graphics.setStroke(
                new BasicStroke((float) line.width(), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, dash, 0));
        graphics.draw(through(line.points()));
    }

    @Override
    public void disc(Shape.Disc disc) {
        Box box = Box.around(disc.centre(), disc.radius());
        Ellipse2D circle = new Ellipse2D.Double(box.x(), box.y(), box.width(), box.height());
        use(disc.role());
        graphics.fill(disc.outline() > 0 ? new BasicStroke((float) disc.outline()).createStrokedShape(circle) : circle);
    }

    @Override
    public void polygon(Shape.Polygon polygon) {
        use(polygon.role());
        graphics.fill(through(polygon.corners()));
    }

    @Override
    public void block(Shape.Block block) {
        Box box = block.box();
        use(block.role());
        graphics.fill(new RoundRectangle2D.Double(
                box.x(), box.y(), box.width(), box.height(), 2 * block.rounding(), 2 * block.rounding()));
    }

    @Override
    public void writing(Shape.Writing writing) {
        Font font = AwtFonts.of(writing.font(), writing.text());
        double width = font.getStringBounds(writing.text(), graphics.getFontRenderContext())
                .getWidth();
        double before = switch (writing.anchor()) {
            case START -> 0;
            case MIDDLE -> width / 2;
            case END -> width;
        };
        use(writing.role());
        graphics.setFont(font);
        graphics.drawString(writing.text(), (float) (writing.at().x() - before), (float)
                writing.at().y());
    }

    @Override
    public void inset(Shape.Inset inset) {
        AffineTransform outer = graphics.getTransform();
        graphics.translate(inset.offset().x(), inset.offset().y());
        graphics.scale(inset.scale(), inset.scale());
        Composite opaque = graphics.getComposite();
        if (inset.opacity() < 1) {
            graphics.setComposite(AlphaComposite.SrcOver.derive((float) inset.opacity()));
        }
        paint(inset.shapes());
        graphics.setComposite(opaque);
        graphics.setTransform(outer);
    }

    private void use(Role role) {
        graphics.setColor(new Color(role.rgb(theme)));
    }

    private static Path2D through(List<Point> points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points.get(0).x(), points.get(0).y());
        points.stream().skip(1).forEach(point -> path.lineTo(point.x(), point.y()));
        return path;
    }
}

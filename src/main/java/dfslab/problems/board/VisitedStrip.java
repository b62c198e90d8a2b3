package dfslab.problems.board;

import dfslab.engine.picture.Box;
import dfslab.engine.picture.FontSpec;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Sketch;
import java.util.BitSet;
import java.util.List;

/** The visited marks as rows of small named cells. */
final class VisitedStrip {
    private VisitedStrip() {}

    static Picture of(List<String> names, BitSet visited, double width, double height) {
        int count = names.size();
        int rows = 1;
        while (cell(count, rows + 1, width, height) > cell(count, rows, width, height)) {
            rows++;
        }
        double cell = cell(count, rows, width, height);
        int columns = (count + rows - 1) / rows;
        Sketch sketch = new Sketch();
        for (int place = 0; place < count; place++) {
            int row = place / columns;
            Box box = new Box(place % columns * cell, (height - rows * cell) / 2 + row * cell, cell * 0.9, cell * 0.9);
            sketch.block(box, cell / 6, visited.get(place) ? Role.PATH : Role.SURFACE);
            String name = names.get(place);
            if (cell >= 12 && name.length() <= 2) {
                sketch.centre(
                        name,
                        box.centre(),
                        FontSpec.plain(cell * 0.58),
                        visited.get(place) ? Role.BACKGROUND : Role.MUTED);
            }
        }
        return sketch.picture(width, height);
    }

    private static double cell(int count, int rows, double width, double height) {
        return Math.min(22, Math.min(height / rows, width * rows / (count + rows - 1)));
    }
}

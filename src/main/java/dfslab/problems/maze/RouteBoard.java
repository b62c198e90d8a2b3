package dfslab.problems.maze;

import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Sketch;
import dfslab.engine.question.Moment;
import dfslab.engine.search.Path;
import dfslab.engine.search.Step;
import java.util.Map;
import java.util.stream.IntStream;

/** A route through a maze. */
final class RouteBoard extends MazeBoard {
    RouteBoard(MazeRoutes question) {
        super(question.maze());
    }

    @Override
    Path cellsOf(Path path) {
        return maze.cellsOf(path);
    }

    @Override
    public Picture board(Moment moment) {
        Sketch sketch = new Sketch();
        walk(sketch, moment, moment.visited().stream());
        if (moment.kind() == Step.Kind.REFUSE) {
            refusal(
                    sketch,
                    cellsOf(moment.settled()).last(),
                    Compass.FOUR.stepOf(moment.path().last()));
        }
        return withLetters(sketch, maze.start(), maze.end());
    }

    @Override
    public boolean prefersGallery() {
        return true;
    }

    @Override
    public Map<Integer, Point> targets(Path path) {
        int cell = cellsOf(path).last();
        return targets(IntStream.range(0, Compass.FOUR.size()), move -> maze.neighbour(cell, move));
    }
}

package dfslab.problems.maze;

import dfslab.engine.picture.Point;
import dfslab.engine.text.Message;
import java.util.List;

/** The directions that a search tries from a cell, clockwise from up. A move is the index of a direction. */
enum Compass {
    FOUR("U", "R", "D", "L"),
    EIGHT("U", "UR", "R", "DR", "D", "DL", "L", "UL");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> names;

    Compass(String... names) {
        this.names = List.of(names);
    }

    List<String> names() {
        return names;
    }

    int size() {
        return names.size();
    }

    /** How far a move goes to the right and down. */
    Point stepOf(int move) {
        String name = names.get(move);
        return new Point(
                name.contains("R") ? 1 : name.contains("L") ? -1 : 0,
                name.contains("D") ? 1 : name.contains("U") ? -1 : 0);
    }

    Message wordFor(int move) {
        return Message.of("maze.direction." + names.get(move));
    }
}

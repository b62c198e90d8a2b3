package dfslab.scene;

import dfslab.puzzle.Judge;
import dfslab.puzzle.PuzzleType;
import dfslab.puzzle.Setup;
import java.util.List;

/** A puzzle in scenes and on the command line. */
public interface PuzzleOptions {
    PuzzleType type();

    /** One line for the help. */
    String summary();

    /** Options that make a good example. */
    String example();

    /** The options that turn the standard question into any other, apart from the tactics that all puzzles share. */
    List<StoredOption<Setup>> options();

    default List<Option> judgeOptions() {
        return List.of();
    }

    /** The judge as {@link #judgeOptions} set it up. */
    default Judge judge(Arguments given) {
        return type().judge();
    }
}

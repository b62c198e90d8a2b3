package dfslab.app;

import dfslab.scene.PuzzleOptions;
import dfslab.scene.puzzles.CutOptions;
import dfslab.scene.puzzles.CyclesOptions;
import dfslab.scene.puzzles.LockOptions;
import dfslab.ui.pane.Context;
import dfslab.ui.pane.PuzzlePanel;
import dfslab.ui.puzzles.CutPanel;
import dfslab.ui.puzzles.CyclesPanel;
import dfslab.ui.puzzles.LockPanel;
import java.util.List;
import java.util.function.Function;

/**
 * A puzzle as it is registered.
 *
 * @param options its type, options and judge, for scenes and the command line
 * @param panel its controls in the window
 */
public record Puzzle(PuzzleOptions options, Function<Context, PuzzlePanel> panel) {
    /** The registry, in the order of the tabs. A constructor reference would load JavaFX for every command. */
    public static final List<Puzzle> ALL = List.of(
            new Puzzle(new LockOptions(), context -> new LockPanel(context)),
            new Puzzle(new CyclesOptions(), context -> new CyclesPanel(context)),
            new Puzzle(new CutOptions(), context -> new CutPanel(context)));
}

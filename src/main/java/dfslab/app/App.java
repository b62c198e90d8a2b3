package dfslab.app;

import dfslab.cli.Commands;
import dfslab.cli.Picocli;
import dfslab.cli.Terminal;
import dfslab.scene.SceneFormat;
import dfslab.ui.pane.Context;
import dfslab.ui.pane.PuzzlePanel;
import dfslab.ui.window.Launcher;
import java.util.List;

/** The whole program, for a list of puzzles. */
public record App(List<Puzzle> puzzles) {
    public SceneFormat scenes() {
        return new SceneFormat(puzzles.stream().map(Puzzle::options).toList(), Picocli::parse);
    }

    /** Runs a command line, and gives its exit code. */
    public int run(List<String> words, Terminal terminal) {
        SceneFormat scenes = scenes();
        return new Commands(
                        scenes,
                        (scene, fileName, language) ->
                                new Launcher(scenes, this::panelFor).open(scene, fileName, language))
                .run(words, terminal);
    }

    public PuzzlePanel panelFor(Context context) {
        return puzzles.stream()
                .filter(puzzle ->
                        puzzle.options().type().equals(context.tab().question().type()))
                .findFirst()
                .orElseThrow()
                .panel()
                .apply(context);
    }
}

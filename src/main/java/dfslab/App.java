package dfslab;

import dfslab.cli.Commands;
import dfslab.cli.Terminal;
import dfslab.desktop.window.Launcher;
import dfslab.engine.problem.Problem;
import dfslab.io.graph.GraphFiles;
import dfslab.problems.Problems;
import dfslab.teach.scene.SceneFormat;
import java.util.List;

/** The whole program, for a list of problems. */
public record App(List<Problem> problems) {
    public static App standard() {
        return new App(Problems.all(GraphFiles.INSTANCE));
    }

    public SceneFormat scenes() {
        return new SceneFormat(problems);
    }

    /** Runs a command line, and gives its exit code. */
    public int run(List<String> words, Terminal terminal) {
        SceneFormat scenes = scenes();
        // A method reference here would load JavaFX for every command.
        return new Commands(scenes, (scene, fileName, language) -> new Launcher(scenes).open(scene, fileName, language))
                .run(words, terminal);
    }
}

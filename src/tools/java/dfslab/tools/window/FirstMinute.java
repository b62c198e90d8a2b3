package dfslab.tools.window;

import dfslab.App;
import dfslab.cli.Terminal;
import dfslab.engine.problem.Problem;
import dfslab.teach.command.Command;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;

/** Does what a user does first, so that the packager can see which classes that loads. */
public final class FirstMinute {
    private FirstMinute() {}

    public static void main(String[] args) throws Exception {
        Terminal silent = new Terminal(
                InputStream.nullInputStream(), OutputStream.nullOutputStream(), OutputStream.nullOutputStream(), false);
        for (Problem problem : App.standard().scenes().commands()) {
            for (String verb : List.of("count", "list --limit 9", "trace --limit 9")) {
                App.standard().run(List.of((problem.id() + " " + verb).split(" ", -1)), silent);
            }
        }
        RealWindow window = new RealWindow("lock", "open", "--mode", "explore");
        window.press(Command.PLAY, Command.WATCH, Command.STEP, Command.NEXT_RESULT, Command.FIND_ALL);
        window.showTab(2);
        window.press(Command.PLAY);
        window.showTab(3);
        window.press(Command.TRY);
        window.press(Command.QUIT);
    }
}

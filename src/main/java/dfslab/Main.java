package dfslab;

import dfslab.cli.Terminal;
import java.util.List;

/** The entry point. It does not extend JavaFX's Application, so that commands without a window never load JavaFX. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // Java2D only ever draws into images here.
        System.setProperty("java.awt.headless", "true");
        System.exit(App.standard().run(List.of(args), Terminal.system()));
    }
}

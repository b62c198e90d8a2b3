package dfslab.tools.window;

import dfslab.ui.Command;

/** Does what a user does first, so that the packager can see which classes that loads. */
public final class FirstMinute {
    private FirstMinute() {}

    public static void main(String[] args) throws Exception {
        RealWindow window = new RealWindow("lock", "open");
        window.press(
                Command.STEP,
                Command.NEXT_RESULT,
                Command.FIND_ALL,
                Command.TAB_2,
                Command.PLAY,
                Command.TAB_3,
                Command.TRY);
        window.press(Command.QUIT);
    }
}

package dfslab.tools.window;

import dfslab.desktop.command.Command;

/** Does what a user does first, so that the packager can see which classes that loads. */
public final class FirstMinute {
    private FirstMinute() {}

    public static void main(String[] args) throws Exception {
        RealWindow window = new RealWindow("lock", "open", "--mode", "explore");
        window.press(Command.PLAY, Command.WATCH, Command.STEP, Command.NEXT_RESULT, Command.FIND_ALL);
        window.showTab(2);
        window.press(Command.PLAY);
        window.showTab(3);
        window.press(Command.TRY);
        window.press(Command.QUIT);
    }
}

package dfslab.web.site;

import dfslab.engine.control.BoardKey;
import dfslab.teach.command.Actions;
import dfslab.teach.command.Command;
import java.util.Map;

/** What the keys do on the page. They have the names that a browser gives them. */
record PageKeys(Navigator navigator, Actions actions) {
    private static final Map<String, Command> COMMANDS = Map.of(
            "PageDown",
            Command.NEXT_PAGE,
            "PageUp",
            Command.PREVIOUS_PAGE,
            "ArrowRight",
            Command.STEP,
            "ArrowLeft",
            Command.STEP_BACK,
            " ",
            Command.PLAY,
            "Home",
            Command.RESTART,
            "Backspace",
            Command.BACK_UP,
            "Undo",
            Command.UNDO);
    private static final Map<String, BoardKey> OF_THE_BOARD = Map.of(
            "ArrowLeft",
            BoardKey.LEFT,
            "ArrowRight",
            BoardKey.RIGHT,
            "ArrowUp",
            BoardKey.UP,
            "ArrowDown",
            BoardKey.DOWN,
            "Enter",
            BoardKey.ENTER,
            "Delete",
            BoardKey.DELETE,
            "Escape",
            BoardKey.ESCAPE);

    void press(String key, boolean boardHasFocus) {
        Screen screen = navigator.screen();

        BoardKey forBoard = OF_THE_BOARD.get(key);
        if (forBoard != null && (boardHasFocus || screen.board.movesByArrows()) && screen.board.take(forBoard)) {
            return;
        }
        Command shared = COMMANDS.get(key);
        if (shared != null) {
            actions.run(shared);
        } else if (forBoard == BoardKey.ESCAPE) {
            screen.tab.activity().stop();
        } else {
            screen.controls.commands().stream()
                    .filter(command -> command.keys().equalsIgnoreCase(key) && screen.offers(command))
                    .forEach(command -> command.effect().run());
        }
    }
}

package dfslab.web.site;

import dfslab.engine.control.BoardKey;
import dfslab.teach.mode.Activity;
import dfslab.teach.mode.Clicker;
import dfslab.teach.mode.FollowingSearch;
import dfslab.teach.mode.Tab;
import dfslab.teach.mode.TakesMoves;
import dfslab.teach.scene.Mode;
import java.util.Map;
import java.util.Optional;

/** What the keys do on the page. They have the names that a browser gives them. */
record PageKeys(Navigator navigator, Clicker clicker) {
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
        Tab tab = screen.tab;
        BoardKey forBoard = OF_THE_BOARD.get(key);
        if (forBoard != null && (boardHasFocus || screen.board.movesByArrows()) && screen.board.take(forBoard)) {
            return;
        }
        // Only an answer leads on in Predict, so that no question is passed over.
        boolean isQuiz = tab.isIn(Mode.PREDICT);
        Optional<FollowingSearch> following =
                tab.activity(FollowingSearch.class).filter(any -> !isQuiz);
        switch (key) {
            case "PageDown" -> {
                if (isQuiz) {
                    navigator.turn(1);
                } else {
                    clicker.forward();
                }
            }
            case "PageUp" -> clicker.back();
            case "ArrowRight", "ArrowLeft" -> following.ifPresent(activity -> activity.step(key.equals("ArrowRight")));
            case " " -> following.ifPresent(activity -> tab.playback().toggle(true));
            case "Home" -> following.ifPresent(Activity::restart);
            case "Escape" -> following.ifPresent(Activity::stop);
            case "Backspace" ->
                tab.activity(TakesMoves.class).filter(TakesMoves::canBackUp).ifPresent(TakesMoves::backUp);
            case "Undo" -> Optional.of(tab).filter(Tab::canUndo).ifPresent(Tab::undo);
            default ->
                screen.controls.commands().stream()
                        .filter(command ->
                                command.keys().equalsIgnoreCase(key) && screen.offers(command, navigator.exist()))
                        .forEach(command -> command.effect().run());
        }
    }
}

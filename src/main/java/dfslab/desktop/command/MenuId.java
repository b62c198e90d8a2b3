package dfslab.desktop.command;

import dfslab.teach.scene.PaneId;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The menus, and where each command stands in them. */
public enum MenuId {
    FILE,
    EDIT,
    SEARCH,
    LESSONS,
    VIEW,
    HELP;

    /** Commands that belong together: between two separators or, if they have a title, in a submenu. */
    public record Group(Optional<String> titleKey, List<Command> commands) {}

    public List<Group> groups() {
        return switch (this) {
            case FILE ->
                List.of(
                        group(Command.OPEN, Command.RUN, Command.CHECK),
                        group(Command.EXPORT, Command.SAVE_WEB_PAGE, Command.SAVE_WORKSHEETS),
                        submenu(
                                "menu.save-picture",
                                Command.SAVE_BOARD_1X,
                                Command.SAVE_BOARD_2X,
                                Command.SAVE_BOARD_4X,
                                Command.SAVE_WINDOW),
                        group(Command.QUIT));
            case EDIT ->
                List.of(
                        group(Command.UNDO, Command.REDO, Command.CLEAR_MARKS),
                        group(Command.COPY_SCENE, Command.PASTE),
                        group(Command.COPY_BOARD, Command.COPY_WINDOW, Command.COPY_PROGRAM));
            case SEARCH ->
                List.of(
                        group(Command.PLAY, Command.REVERSE, Command.FIND_ALL, Command.CANCEL, Command.RESTART),
                        group(Command.STEP, Command.STEP_BACK, Command.FASTER, Command.SLOWER),
                        submenu(
                                "menu.results",
                                Command.NEXT_SOLUTION,
                                Command.PREVIOUS_SOLUTION,
                                Command.NEXT_RESULT,
                                Command.PREVIOUS_RESULT,
                                Command.GO_TO_RESULT,
                                Command.RANDOM_RESULT),
                        submenu(
                                "menu.steps",
                                Command.STEP_OVER,
                                Command.STEP_OUT,
                                Command.NEXT_DEAD_END,
                                Command.PREVIOUS_DEAD_END,
                                Command.GO_TO_STEP,
                                Command.FIND_BUG,
                                Command.END,
                                Command.SKIP_REFUSALS),
                        submenu(
                                "menu.breakpoints",
                                Command.BREAK_ON_SOLUTION,
                                Command.BREAK_AT_DEPTH,
                                Command.CLEAR_BREAKPOINTS),
                        submenu("menu.by-hand", Command.BACK_UP, Command.HINTS, Command.FINISH));
            case LESSONS ->
                List.of(
                        group(Command.NEXT_PAGE, Command.PREVIOUS_PAGE, Command.HIDE_ANSWERS),
                        group(Command.ADD_PAGE, Command.EDIT_LESSON),
                        group(Command.OPEN_LESSON, Command.SAVE_LESSON, Command.SAVE_LESSON_AS, Command.CLOSE_LESSON));
            case VIEW ->
                List.of(
                        group(Command.EXPLORE, Command.WATCH, Command.TRY, Command.PREDICT, Command.MY_CODE),
                        submenu(
                                "menu.panes",
                                Arrays.stream(PaneId.values())
                                        .map(Command::showing)
                                        .toArray(Command[]::new)),
                        group(Command.PRESENT, Command.ZOOM_IN, Command.ZOOM_OUT, Command.ZOOM_RESET),
                        group(Command.DARK, Command.LANGUAGE, Command.ANIMATION));
            case HELP -> List.of(group(Command.ABOUT_PROBLEM, Command.KEYS, Command.ABOUT));
        };
    }

    private static Group group(Command... commands) {
        return new Group(Optional.empty(), List.of(commands));
    }

    private static Group submenu(String titleKey, Command... commands) {
        return new Group(Optional.of(titleKey), List.of(commands));
    }
}

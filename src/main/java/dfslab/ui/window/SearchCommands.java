package dfslab.ui.window;

import static java.util.Objects.requireNonNull;

import dfslab.graph.Graph;
import dfslab.player.Breakpoints;
import dfslab.player.Player;
import dfslab.puzzle.Divergence;
import dfslab.puzzle.Narration;
import dfslab.puzzle.Question;
import dfslab.scene.Mode;
import dfslab.search.Step;
import dfslab.search.Tally;
import dfslab.teach.Prediction;
import dfslab.text.Message;
import dfslab.text.Numbers;
import dfslab.ui.Actions;
import dfslab.ui.Command;
import dfslab.ui.dialog.Prompts;
import dfslab.ui.model.HandPlay;
import dfslab.ui.model.Playback;
import dfslab.ui.model.TabModel;
import dfslab.ui.model.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

/** The commands that move through the search, and those of the teaching modes. */
record SearchCommands(MainWindow window, Workspace workspace, Actions actions) {
    private TabModel tab() {
        return workspace.tab();
    }

    private Playback playback() {
        return tab().playback();
    }

    void register() {
        registerMoves();
        registerPlaying();
        registerTeaching();
        for (Command command : List.of(Command.CLEAR_MARKS, Command.TURN, Command.CHALLENGE)) {
            actions.on(
                    command,
                    () -> requireNonNull(window.panel().commands().get(command)).run(),
                    () -> window.panel().commands().containsKey(command));
        }
    }

    /** While the user draws by hand, a stray key must not throw the path away. */
    private void onWatching(Command command, Runnable run) {
        actions.on(command, run, () -> tab().mode() != Mode.TRY);
    }

    private void onMove(Command command, Consumer<Player> move) {
        onWatching(command, () -> tab().move(move));
    }

    private void registerMoves() {
        onMove(Command.STEP, player -> player.step(true, playback().skipsRefusals()));
        onMove(Command.STEP_BACK, player -> player.step(false, playback().skipsRefusals()));
        onMove(Command.STEP_OVER, player -> player.stepOver(playback().skipsRefusals()));
        onMove(Command.STEP_OUT, Player::stepOut);
        onMove(Command.NEXT_SOLUTION, player -> player.toSolution(true));
        onMove(Command.PREVIOUS_SOLUTION, player -> player.toSolution(false));
        onMove(Command.NEXT_DEAD_END, player -> player.toDeadEnd(true));
        onMove(Command.PREVIOUS_DEAD_END, player -> player.toDeadEnd(false));
        onMove(Command.END, Player::toEnd);
        onMove(Command.FIND_ALL, Player::findAll);
        onWatching(Command.NEXT_RESULT, () -> tab().tour().chooseNext(true));
        onWatching(Command.PREVIOUS_RESULT, () -> tab().tour().chooseNext(false));
        actions.on(
                Command.RESTART,
                () -> tab().hand().ifPresentOrElse(hand -> hand.backTo(0), () -> tab().move(Player::restart)));
        actions.on(
                Command.GO_TO_STEP,
                () -> askNumber(
                        "go.step", Tally::steps, step -> tab().move(player -> player.jump(tree -> tree.step(step)))));
        actions.on(
                Command.GO_TO_RESULT,
                () -> askNumber("go.result", Tally::solutions, tab().tour()::choose),
                () -> tab().player().census().known().solutions() > 0);
    }

    private void askNumber(String key, ToLongFunction<Tally> figure, LongConsumer then) {
        Player player = tab().player();
        long known = figure.applyAsLong(player.census().known());
        Prompts.number(
                window.kit(),
                window.root(),
                Message.of(key, known),
                player.isCensusOver() ? known : Numbers.LARGEST,
                then);
    }

    private void registerPlaying() {
        onWatching(Command.PLAY, () -> playback().toggle(true));
        onWatching(Command.REVERSE, () -> playback().toggle(false));
        actions.onSwitch(
                Command.SLIDE_SHOW,
                () -> tab().tour().toggleSlideShow(),
                () -> tab().tour().isSlideShow());
        actions.on(Command.CANCEL, this::cancel);
        actions.on(Command.FASTER, () -> playback().setSpeed(playback().speed().shifted(1)));
        actions.on(Command.SLOWER, () -> playback().setSpeed(playback().speed().shifted(-1)));
        actions.onSwitch(
                Command.SKIP_REFUSALS,
                () -> playback().toggleRefusals(),
                () -> playback().skipsRefusals());
        actions.onSwitch(
                Command.BREAK_ON_SOLUTION,
                () -> breakAt(stops -> stops.atSolutions(!stops.onSolution())),
                () -> playback().breakpoints().onSolution());
        actions.onSwitch(
                Command.BREAK_AT_DEPTH,
                this::toggleDepthBreak,
                () -> playback().breakpoints().depth() > 0);
        actions.on(
                Command.CLEAR_BREAKPOINTS,
                () -> breakAt(stops -> Breakpoints.NONE),
                () -> !playback().breakpoints().equals(Breakpoints.NONE));
    }

    /** Escape ends the nearest thing: a message, then work in progress, then the presentation. */
    private void cancel() {
        boolean working = workspace.chore().isPresent() || tab().isBusy();
        if (workspace.notice().isEmpty() && !working) {
            workspace.setLook(workspace.look().withPresenting(false));
        }
        workspace.setNotice(null);
        workspace.cancel();
    }

    private void breakAt(UnaryOperator<Breakpoints> change) {
        playback().setBreakpoints(change.apply(playback().breakpoints()));
    }

    private void toggleDepthBreak() {
        if (playback().breakpoints().depth() > 0) {
            breakAt(stops -> stops.atDepth(0));
        } else {
            Prompts.number(
                    window.kit(),
                    window.root(),
                    Message.of("go.depth"),
                    Graph.MAX_VERTICES,
                    depth -> breakAt(stops -> stops.atDepth((int) depth)));
        }
    }

    private void registerTeaching() {
        for (Mode mode : Mode.values()) {
            actions.onSwitch(Command.entering(mode), () -> tab().setMode(mode), () -> tab().mode() == mode);
        }
        actions.on(
                Command.BACK_UP,
                () -> tab().hand()
                        .ifPresentOrElse(HandPlay::undo, () -> tab().quiz().answer(Prediction.BACK_UP)),
                () -> tab().hand()
                        .map(hand -> hand.attempt().canUndo())
                        .orElseGet(() -> tab().mode() == Mode.PREDICT
                                && tab().quiz().prediction().isPresent()));
        actions.onSwitch(
                Command.HINTS, () -> tab().hints().toggle(), () -> tab().hints().areShown());
        actions.on(
                Command.FINISH,
                () -> tab().hand().ifPresent(HandPlay::finish),
                () -> tab().hand()
                        .filter(hand -> !hand.isFinishing()
                                && !hand.attempt().call().state().isSolution())
                        .isPresent());
        actions.on(
                Command.FIND_BUG,
                () -> divergence().ifPresent(this::showParting),
                () -> divergence().isPresent());
    }

    private Optional<Divergence> divergence() {
        return tab().parting().flatMap(known -> known);
    }

    private void showParting(Divergence divergence) {
        tab().setMode(Mode.WATCH);
        tab().move(player -> player.jump(tree -> tree.step(divergence.position().number())));
        Question right = tab().question().withMistake("");
        Message instead = divergence.position().step().kind() == Step.Kind.FOUND
                ? Message.of("bug.not-counted")
                : Message.of(
                        "bug.instead",
                        divergence
                                .rightStep()
                                .map(step -> Narration.of(right, step))
                                .orElse(Message.of("tell.all-tried")));
        workspace.tell(Message.of("bug.parts", divergence.position().number()).then(instead));
    }
}

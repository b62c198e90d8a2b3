package dfslab.desktop.window;

import dfslab.desktop.command.Action;
import dfslab.desktop.command.Actions;
import dfslab.desktop.command.Command;
import dfslab.desktop.model.Workspace;
import dfslab.desktop.model.code.Reviewing;
import dfslab.engine.graph.Graph;
import dfslab.engine.solve.Place;
import dfslab.engine.solve.Results;
import dfslab.engine.text.Message;
import dfslab.engine.text.Numbers;
import dfslab.teach.mode.Exploring;
import dfslab.teach.mode.FollowingSearch;
import dfslab.teach.mode.Playback;
import dfslab.teach.mode.ResultList;
import dfslab.teach.mode.Stepping;
import dfslab.teach.mode.Tab;
import dfslab.teach.mode.TakesMoves;
import dfslab.teach.mode.Trying;
import dfslab.teach.player.Breakpoints;
import dfslab.teach.player.LiveCensus;
import dfslab.teach.player.Player;
import dfslab.teach.scene.Mode;
import java.math.BigInteger;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The commands that move through the search, and those of the teaching modes. */
record SearchCommands(MainWindow window, Workspace workspace, Actions actions) {
    private Tab tab() {
        return workspace.tab();
    }

    private Playback playback() {
        return tab().playback();
    }

    void register() {
        registerMoves();
        registerPlaying();
        registerTeaching();
        actions.on(
                Command.CLEAR_MARKS,
                () -> tab().editor().ask(tab().question().withoutMarks()),
                () -> tab().showsQuestion());
        actions.addGroup(() -> tab().showsQuestion()
                ? window.screen().controls().commands().stream().map(Action::of).toList()
                : List.of());
    }

    /** While the user draws by hand, a stray key must not leave that mode. */
    private void onWatching(Command command, Runnable run) {
        actions.on(command, run, () -> tab().activity() instanceof FollowingSearch);
    }

    /** A command that only makes sense step by step. */
    private void onStepping(Command command, Consumer<Player> move) {
        actions.on(command, () -> playback().move(move), () -> tab().activity() instanceof Stepping);
    }

    /** A program that is not judged has no solutions, dead ends or refusals. */
    private boolean hasRules() {
        return !tab().isDedicated();
    }

    private void step(boolean forward) {
        tab().activity(FollowingSearch.class).ifPresent(activity -> activity.step(forward));
    }

    private void registerMoves() {
        onWatching(Command.STEP, () -> step(true));
        onWatching(Command.STEP_BACK, () -> step(false));
        onStepping(Command.STEP_OVER, player -> player.stepOver(playback().skipsRefusals()));
        onStepping(Command.STEP_OUT, Player::stepOut);
        actions.on(
                Command.NEXT_SOLUTION,
                () -> playback().move(player -> player.toSolution(true)),
                () -> hasRules() && tab().activity() instanceof FollowingSearch);
        actions.on(
                Command.PREVIOUS_SOLUTION,
                () -> playback().move(player -> player.toSolution(false)),
                () -> hasRules() && tab().activity() instanceof FollowingSearch);
        actions.on(
                Command.NEXT_DEAD_END,
                () -> playback().move(player -> player.toDeadEnd(true)),
                () -> hasRules() && tab().activity() instanceof Stepping);
        actions.on(
                Command.PREVIOUS_DEAD_END,
                () -> playback().move(player -> player.toDeadEnd(false)),
                () -> hasRules() && tab().activity() instanceof Stepping);
        onWatching(
                Command.END,
                () -> tab().activity(Exploring.class)
                        .ifPresentOrElse(
                                exploring -> exploring.show(results().size()),
                                () -> playback().move(Player::toEnd)));
        actions.on(Command.FIND_ALL, () -> playback().findAll(), this::hasRules);
        actions.on(
                Command.RANDOM_RESULT,
                () -> tab().tour().choose(Results.anyNumber(results().size(), ThreadLocalRandom.current())),
                () -> results().size().signum() > 0);
        onWatching(Command.NEXT_RESULT, () -> tab().tour().chooseNext(true, () -> {}));
        onWatching(Command.PREVIOUS_RESULT, () -> tab().tour().chooseNext(false, () -> {}));
        actions.on(Command.RESTART, () -> tab().activity().restart());
        actions.on(Command.GO_TO_STEP, this::askForStep, () -> tab().activity() instanceof Stepping);
        actions.on(
                Command.GO_TO_RESULT, this::askForResult, () -> results().size().signum() > 0);
    }

    private ResultList results() {
        return tab().search().results();
    }

    private void askForStep() {
        LiveCensus census = tab().search().census();
        long reached = census.coverage().reached().steps();
        workspace
                .dialogs()
                .askNumber(
                        Message.of(census.coverage().isWhole() ? "go.step" : "go.step-more", reached),
                        census.isGrowing() ? Numbers.LARGEST : reached,
                        step -> playback().move(player -> player.goTo(new Place.AtStep(step))));
    }

    private void askForResult() {
        ResultList results = results();
        workspace
                .dialogs()
                .askNumber(
                        Message.of(
                                results.isWhole() && !results.isHidden() ? "go.result" : "go.result-more",
                                results.size()),
                        results.isGrowing() && !results.isHidden()
                                ? BigInteger.valueOf(Numbers.LARGEST)
                                : results.size(),
                        tab().tour()::choose);
    }

    private void registerPlaying() {
        onWatching(Command.PLAY, () -> playback().toggle(true));
        onWatching(Command.REVERSE, () -> playback().toggle(false));

        actions.on(Command.CANCEL, () -> {
            if (!window.screen().closeDrawer()) {
                workspace.escape();
            }
        });
        actions.on(
                Command.FASTER,
                () -> playback().setSpeed(playback().scale().shifted(playback().speed(), 1)));
        actions.on(
                Command.SLOWER,
                () -> playback().setSpeed(playback().scale().shifted(playback().speed(), -1)));
        actions.onSwitch(
                Command.SKIP_REFUSALS,
                () -> playback().toggleRefusals(),
                () -> playback().skipsRefusals(),
                this::hasRules);
        actions.onSwitch(
                Command.BREAK_ON_SOLUTION,
                () -> breakAt(stops -> stops.atSolutions(!stops.onSolution())),
                () -> playback().breakpoints().onSolution(),
                this::hasRules);
        actions.onSwitch(
                Command.BREAK_AT_DEPTH,
                this::toggleDepthBreak,
                () -> playback().breakpoints().depth() > 0);
        actions.on(
                Command.CLEAR_BREAKPOINTS,
                () -> breakAt(stops -> Breakpoints.NONE),
                () -> !playback().breakpoints().equals(Breakpoints.NONE));
    }

    private void breakAt(UnaryOperator<Breakpoints> change) {
        playback().setBreakpoints(change.apply(playback().breakpoints()));
    }

    private void toggleDepthBreak() {
        if (playback().breakpoints().depth() > 0) {
            breakAt(stops -> stops.atDepth(0));
        } else {
            workspace
                    .dialogs()
                    .askNumber(
                            Message.of("go.depth"),
                            Graph.MAX_VERTICES,
                            depth -> breakAt(stops -> stops.atDepth((int) depth)));
        }
    }

    private void registerTeaching() {
        for (Mode mode : Mode.values()) {
            actions.onSwitch(
                    Command.entering(mode),
                    () -> tab().setMode(mode),
                    () -> tab().isIn(mode),
                    () -> !tab().isDedicated());
        }
        actions.onSwitch(Command.MY_CODE, workspace.code()::show, () -> !tab().showsQuestion());
        actions.on(
                Command.BACK_UP,
                () -> tab().activity(TakesMoves.class).ifPresent(TakesMoves::backUp),
                () -> tab().activity(TakesMoves.class)
                        .filter(TakesMoves::canBackUp)
                        .isPresent());
        actions.onSwitch(
                Command.HINTS,
                () -> tab().panes().toggleHints(),
                () -> tab().panes().showsHints());
        actions.on(
                Command.FINISH,
                () -> tab().activity(Trying.class).ifPresent(Trying::finish),
                () -> tab().activity(Trying.class).filter(Trying::canFinish).isPresent());
        actions.on(
                Command.FIND_BUG,
                () -> tab().activity(Reviewing.class)
                        .ifPresentOrElse(Reviewing::showEvidence, tab().bugHunt()::showFirstWrongStep),
                () -> tab().activity(Reviewing.class)
                        .map(Reviewing::hasEvidence)
                        .orElseGet(() -> tab().bugHunt().divergence().isPresent()));
        actions.onSwitch(
                Command.HIDE_ANSWERS,
                () -> tab().panes().restage(staging -> staging.withHidden(!staging.hidden())),
                () -> tab().panes().staging().hidden());
    }
}

package dfslab.ui.window;

import dfslab.graph.Graph;
import dfslab.model.Workspace;
import dfslab.model.tab.Exploring;
import dfslab.model.tab.FollowingSearch;
import dfslab.model.tab.Playback;
import dfslab.model.tab.ResultList;
import dfslab.model.tab.Reviewing;
import dfslab.model.tab.Stepping;
import dfslab.model.tab.Tab;
import dfslab.model.tab.TakesMoves;
import dfslab.model.tab.Trying;
import dfslab.player.Breakpoints;
import dfslab.player.LiveCensus;
import dfslab.player.Player;
import dfslab.puzzle.MarkedQuestion;
import dfslab.puzzle.Results;
import dfslab.scene.Mode;
import dfslab.scene.Place;
import dfslab.text.Message;
import dfslab.text.Numbers;
import dfslab.ui.command.Actions;
import dfslab.ui.command.Command;
import dfslab.ui.command.MenuId;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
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
                () -> marked().ifPresent(question -> tab().editor().ask(question.withoutMarks())),
                () -> marked().isPresent());
        actions.addGroup(
                MenuId.SEARCH,
                () -> tab().showsMyCode() ? List.of() : window.panel().actions());
    }

    private Optional<MarkedQuestion> marked() {
        return !tab().showsMyCode() && tab().question() instanceof MarkedQuestion question
                ? Optional.of(question)
                : Optional.empty();
    }

    /** While the user draws by hand, a stray key must not leave that mode. */
    private void onWatching(Command command, Runnable run) {
        actions.on(command, run, () -> tab().activity() instanceof FollowingSearch);
    }

    /** A command that only makes sense step by step. */
    private void onStepping(Command command, Consumer<Player> move) {
        actions.on(command, () -> playback().move(move), () -> tab().activity() instanceof Stepping);
    }

    private void step(boolean forward) {
        tab().activity(FollowingSearch.class).ifPresent(activity -> activity.step(forward));
    }

    private void registerMoves() {
        onWatching(Command.STEP, () -> step(true));
        onWatching(Command.STEP_BACK, () -> step(false));
        onStepping(Command.STEP_OVER, player -> player.stepOver(playback().skipsRefusals()));
        onStepping(Command.STEP_OUT, Player::stepOut);
        onWatching(Command.NEXT_SOLUTION, () -> playback().move(player -> player.toSolution(true)));
        onWatching(Command.PREVIOUS_SOLUTION, () -> playback().move(player -> player.toSolution(false)));
        onStepping(Command.NEXT_DEAD_END, player -> player.toDeadEnd(true));
        onStepping(Command.PREVIOUS_DEAD_END, player -> player.toDeadEnd(false));
        onWatching(
                Command.END,
                () -> tab().activity(Exploring.class)
                        .ifPresentOrElse(
                                exploring -> exploring.show(results().size()),
                                () -> playback().move(Player::toEnd)));
        actions.on(Command.FIND_ALL, () -> playback().findAll());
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

        actions.on(Command.CANCEL, workspace::escape);
        actions.on(
                Command.FASTER,
                () -> playback().setSpeed(playback().scale().shifted(playback().speed(), 1)));
        actions.on(
                Command.SLOWER,
                () -> playback().setSpeed(playback().scale().shifted(playback().speed(), -1)));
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
            actions.onSwitch(Command.entering(mode), () -> tab().setMode(mode), () -> tab().isIn(mode));
        }
        actions.onSwitch(Command.MY_CODE, () -> tab().showMyCode(), () -> tab().showsMyCode());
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

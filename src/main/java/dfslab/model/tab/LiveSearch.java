package dfslab.model.tab;

import dfslab.figure.FullTree;
import dfslab.figure.Icicle;
import dfslab.figure.Timeline;
import dfslab.figure.TreeCamera;
import dfslab.figure.TreeFigure;
import dfslab.model.service.Host;
import dfslab.picture.Box;
import dfslab.player.LiveCensus;
import dfslab.player.LiveIndex;
import dfslab.player.Player;
import dfslab.puzzle.Notation;
import dfslab.puzzle.Question;
import dfslab.scene.Staging;
import dfslab.search.KnownTree;
import dfslab.search.Position;
import dfslab.search.Progress;
import dfslab.search.Step;
import dfslab.work.Answers;
import dfslab.work.Latest;
import dfslab.work.Scope;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * One question's search: its player, and the figures that are read from its census. Reading the census tries moves again, so
 * unless the question is small that is done in the background, and a view gets nothing, or the last figure, until it is.
 */
public final class LiveSearch {

    private record Track(KnownTree tree) implements Answers.Request<Timeline> {
        @Override
        public Timeline run(Progress progress) {
            return Timeline.of(tree, progress);
        }
    }

    private record Overview(KnownTree tree, Notation notation, long fromStep, long toStep, Box area)
            implements Answers.Request<Icicle> {
        @Override
        public Icicle run(Progress progress) {
            return Icicle.of(tree, notation, fromStep, toStep, area, progress);
        }
    }

    private record Tree(KnownTree tree, Notation notation, Step step, TreeCamera camera, Box area, boolean isQuick)
            implements Answers.Request<TreeFigure> {
        @Override
        public TreeFigure run(Progress progress) {
            return TreeFigure.of(step, tree, notation, camera, area.width(), area.height());
        }
    }

    private record Whole(Question question, Set<Staging.TreeExtra> extras) implements Answers.Request<FullTree> {
        @Override
        public FullTree run(Progress progress) {
            return FullTree.of(question, extras);
        }
    }

    private record StepOfSolution(KnownTree tree, long number, boolean isQuick)
            implements Answers.Request<OptionalLong> {
        @Override
        public OptionalLong run(Progress progress) {
            return tree.solution(number).stream().mapToLong(Position::number).findFirst();
        }
    }

    private final Question question;
    private final Scope scope;
    private final Player player;
    private final LiveIndex index;
    private final ResultList results;
    private final BooleanSupplier hidden;
    private final Latest<FullTree> fullTree;
    private final Latest<Timeline> timeline;
    private final Latest<Icicle> overview;
    private final Latest<TreeFigure> tree;
    private final Latest<OptionalLong> nextSolution;

    LiveSearch(Question question, LiveIndex index, BooleanSupplier hidden, Scope scope, Host host) {
        this.question = question;
        this.scope = scope;
        scope.setSuspended(true);
        this.index = index;
        this.hidden = hidden;
        fullTree = new Latest<>(scope);
        player = new Player(question, index, scope, host.clock(), host.notices()::tell);
        results = new ResultList(player, index, hidden, scope);
        timeline = new Latest<>(scope);
        overview = new Latest<>(scope);
        tree = new Latest<>(scope);
        nextSolution = new Latest<>(scope);
    }

    public Question question() {
        return question;
    }

    public Player player() {
        return player;
    }

    public LiveCensus census() {
        return player.census();
    }

    public ResultList results() {
        return results;
    }

    LiveIndex index() {
        return index;
    }

    /** While a longer timeline is being worked out, the last one still tells the truth about its part. */
    public Timeline timeline() {
        return timeline.get(new Track(census().tree()))
                .filter(known -> known.steps() > 0 && !hidden.getAsBoolean())
                .orElseGet(() -> new Timeline(census().coverage().reached().steps(), List.of()));
    }

    public Optional<Icicle> overview(long fromStep, long toStep, Box area) {
        return hidden.getAsBoolean()
                ? Optional.empty()
                : overview.get(new Overview(census().tree(), question.notation(), fromStep, toStep, area));
    }

    public Optional<FullTree> fullTree(Set<Staging.TreeExtra> extras) {
        return fullTree.get(new Whole(question, extras));
    }

    public Optional<TreeFigure> tree(TreeCamera camera, Box area) {
        return tree.get(new Tree(
                census().tree(), question.notation(), player.position().step(), camera, area, question.isSmall()));
    }

    /** How many steps lie between the player and the next solution, if the census knows one. */
    public OptionalLong stepsToNextSolution() {
        Position here = player.position();
        if (!here.isNumbered() || hidden.getAsBoolean()) {
            return OptionalLong.empty();
        }
        return nextSolution
                .get(new StepOfSolution(census().tree(), here.tally().solutions() + 1, question.isSmall()))
                .orElse(OptionalLong.empty())
                .stream()
                .map(step -> step - here.number())
                .filter(steps -> steps > 0)
                .findFirst();
    }

    /** A search works only while it is the one on show. */
    void setActive(boolean active) {
        scope.setSuspended(!active);
    }

    void settle() {
        results.pages().settle();
    }

    void close() {
        scope.cancelAll();
    }
}

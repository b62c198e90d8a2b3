package dfslab.teach.mode;

import dfslab.engine.picture.Box;
import dfslab.engine.question.Drawing;
import dfslab.engine.question.Search;
import dfslab.engine.search.KnownTree;
import dfslab.engine.search.Position;
import dfslab.engine.search.Progress;
import dfslab.engine.search.Step;
import dfslab.engine.solve.SharedIndex;
import dfslab.engine.work.Answers;
import dfslab.engine.work.Latest;
import dfslab.engine.work.Scope;
import dfslab.teach.figure.Icicle;
import dfslab.teach.figure.Timeline;
import dfslab.teach.player.LiveCensus;
import dfslab.teach.player.Player;
import dfslab.teach.tree.TreeCamera;
import dfslab.teach.tree.TreeFigure;
import dfslab.teach.tree.TreeSource;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;

/**
 * One search on show: its player, and the figures that are read from its census. Reading the census tries moves again, so
 * unless the question is small that is done in the background, and a view gets nothing, or the last figure, until it is.
 */
public final class LiveSearch {

    private record Track(KnownTree tree) implements Answers.Request<Timeline> {
        @Override
        public Timeline run(Progress progress) {
            return Timeline.of(tree, progress);
        }
    }

    private record Overview(KnownTree tree, Search search, long fromStep, long toStep, Box area)
            implements Answers.Request<Icicle> {
        @Override
        public Icicle run(Progress progress) {
            return Icicle.of(tree, search.labels(), fromStep, toStep, area, progress);
        }
    }

    private record Tree(TreeSource source, Step step, TreeCamera camera, Box area)
            implements Answers.Request<TreeFigure> {
        @Override
        public TreeFigure run(Progress progress) {
            return source.at(step, camera, area);
        }

        @Override
        public boolean isQuick() {
            return source.search().isSmall();
        }
    }

    private record StepOfSolution(KnownTree tree, long number, boolean isQuick)
            implements Answers.Request<OptionalLong> {
        @Override
        public OptionalLong run(Progress progress) {
            return tree.solution(number).stream().mapToLong(Position::number).findFirst();
        }
    }

    private final Search subject;
    private final Scope scope;
    private final Player player;

    private final ResultList results;
    private final BooleanSupplier hidden;

    private final Latest<Timeline> timeline;
    private final Latest<Icicle> overview;
    private final Latest<TreeFigure> tree;
    private final Latest<OptionalLong> nextSolution;

    public LiveSearch(Search subject, SharedIndex index, BooleanSupplier hidden, Scope scope, Host host) {
        this.subject = subject;
        this.scope = scope;
        scope.setSuspended(true);

        this.hidden = hidden;

        player = new Player(subject, index, scope, host.clock(), host.notices()::tell);
        results = new ResultList(player, subject.isSmall(), hidden, scope);
        timeline = new Latest<>(scope);
        overview = new Latest<>(scope);
        tree = new Latest<>(scope);
        nextSolution = new Latest<>(scope);
    }

    public Search subject() {
        return subject;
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

    /** While a longer timeline is being worked out, the last one still tells the truth about its part. */
    public Timeline timeline() {
        return Optional.of(new Track(census().tree()))
                .filter(any -> subject.hasSolutions())
                .flatMap(timeline::get)
                .filter(known -> known.steps() > 0 && !hidden.getAsBoolean())
                .orElseGet(() -> new Timeline(census().coverage().reached().steps(), List.of()));
    }

    public Optional<Icicle> overview(long fromStep, long toStep, Box area) {
        return hidden.getAsBoolean()
                ? Optional.empty()
                : overview.get(new Overview(census().tree(), subject, fromStep, toStep, area));
    }

    public Optional<TreeFigure> tree(Drawing drawing, TreeCamera camera, Box area) {
        return tree.get(new Tree(
                new TreeSource(subject, drawing, census().tree()),
                player.position().step(),
                camera,
                area));
    }

    /** How many steps lie between the player and the next solution, if the census knows one. */
    public OptionalLong stepsToNextSolution() {
        Position here = player.position();
        if (!here.isNumbered() || hidden.getAsBoolean()) {
            return OptionalLong.empty();
        }
        return nextSolution
                .get(new StepOfSolution(census().tree(), here.tally().solutions() + 1, subject.isSmall()))
                .orElse(OptionalLong.empty())
                .stream()
                .map(step -> step - here.number())
                .filter(steps -> steps > 0)
                .findFirst();
    }

    /** A search works only while it is the one on show. */
    public void setActive(boolean active) {
        scope.setSuspended(!active);
    }

    void settle() {
        results.pages().settle();
    }

    public void close() {
        scope.cancelAll();
    }
}

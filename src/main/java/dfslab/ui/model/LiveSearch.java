package dfslab.ui.model;

import dfslab.player.Clock;
import dfslab.player.Player;
import dfslab.puzzle.Question;
import dfslab.search.Census;
import dfslab.search.KnownTree;

/** One question's search: its player, and its census as that grows in the background. */
public final class LiveSearch {
    /** How often the views take in what a long census has learnt, in seconds. */
    private static final double CENSUS_VIEW_EVERY = 0.5;

    private final Player player;
    private final Job<Census> censusJob;
    private KnownTree tree;
    private boolean stopped;

    private double nextView = Clock.SYSTEM.now() + CENSUS_VIEW_EVERY;

    LiveSearch(Question question, Host host) {
        Census census = new Census(question.puzzle(), Census.Limits.WINDOW);
        player = new Player(census, Job::run, host::tell);
        tree = census.tree();
        censusJob = Job.start(
                progress -> {
                    census.take(progress, known -> false);
                    return census;
                },
                taken -> endCensus(host),
                failure -> endCensus(host));
    }

    public Player player() {
        return player;
    }

    /** What the census knows. It is the same object until there is more to show. */
    public KnownTree tree() {
        return tree;
    }

    void stopCensus(Host host) {
        if (!player.isCensusOver()) {
            stopped = true;
            censusJob.abandon();
            endCensus(host);
        }
    }

    boolean wasStopped() {
        return stopped;
    }

    private void endCensus(Host host) {
        player.censusEnded();
        tree = player.census().tree();
        host.changed();
    }

    boolean poll(double now) {
        boolean grew = !player.isCensusOver() && now >= nextView;
        if (grew) {
            tree = player.census().tree();
            nextView = now + CENSUS_VIEW_EVERY;
        }

        return player.poll() || grew;
    }

    void close() {
        player.pause();
        censusJob.abandon();
    }
}

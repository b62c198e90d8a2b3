package dfslab.teach.mode;

import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import dfslab.engine.solve.Locator;
import dfslab.engine.solve.SharedIndex;
import dfslab.engine.work.Answers;
import dfslab.engine.work.Scope;
import dfslab.engine.work.Urgency;
import dfslab.teach.player.LiveCensus;
import dfslab.teach.player.Player;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * The results of one search, by their numbers. They come from its census as far as that has got, and from the index beyond it.
 * Unless the question is small they are looked up in the background, a page at a time.
 */
public final class ResultList {
    private static final int PER_PAGE = 32;
    private static final int MOST_PAGES = 32;

    private record Page(Locator locator, BigInteger first, int size, boolean isQuick)
            implements Answers.Request<List<Path>> {
        @Override
        public List<Path> run(Progress progress) {
            return locator.solutions(first, size, progress);
        }
    }

    private final Player player;
    private final boolean isSmall;
    private final LiveCensus census;
    private final SharedIndex index;
    private final BooleanSupplier hidden;
    private final Answers pages;

    ResultList(Player player, boolean isSmall, BooleanSupplier hidden, Scope scope) {
        this.hidden = hidden;
        this.player = player;
        census = player.census();
        this.isSmall = isSmall;
        index = player.locator().index();
        pages = new Answers(scope, MOST_PAGES);
    }

    private BigInteger inCensus() {
        return BigInteger.valueOf(census.coverage().reached().solutions());
    }

    private BigInteger withinReach() {
        return index.size().orElseGet(this::inCensus);
    }

    /** How many results can be listed now. While the answers are hidden, those are the ones that have been found. */
    public BigInteger size() {
        return isHidden() ? withinReach().min(player.position().found()) : withinReach();
    }

    public boolean isHidden() {
        return hidden.getAsBoolean();
    }

    /** Whether that is all of them. */
    public boolean isWhole() {
        return census.coverage().isWhole() || index.size().isPresent();
    }

    /** Whether more may come within reach by waiting. */
    public boolean isGrowing() {
        return !isWhole() && (census.isGrowing() || index.isPending());
    }

    public boolean lacksMemory() {
        return !isWhole() && index.hasFailed();
    }

    /** A result from 1 to {@link #size}; empty until it has been looked up. */
    public Optional<Path> get(BigInteger number) {
        BigInteger perPage = BigInteger.valueOf(PER_PAGE);
        BigInteger at = number.subtract(BigInteger.ONE).mod(perPage);
        BigInteger before = number.subtract(at).subtract(BigInteger.ONE);
        BigInteger size = withinReach().subtract(before).min(perPage);
        BigInteger first = before.add(BigInteger.ONE);
        // The index may take seconds to build, so the rows that the census has do not wait for it.
        BigInteger known = inCensus().subtract(before).min(perPage);
        boolean counted = at.compareTo(known) < 0 && (known.equals(size) || !census.isGrowing());
        Page page = new Page(player.locator(), first, (counted ? known : size).intValue(), isSmall);
        // The list is about to follow the player, so it should not lead the index somewhere else first.
        boolean waits = !counted && player.motion() == Player.Motion.SEEKING;
        return (waits ? pages.peek(page) : pages.get(page, Urgency.AT_ONCE).value())
                .filter(paths -> at.intValue() < paths.size())
                .map(paths -> paths.get(at.intValue()));
    }

    /** The store of the pages of results. Stopping it stops the work on them. */
    public Answers pages() {
        return pages;
    }
}

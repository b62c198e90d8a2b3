package dfslab.model.tab;

import dfslab.player.LiveCensus;
import dfslab.player.LiveIndex;
import dfslab.player.Player;
import dfslab.search.Census;
import dfslab.search.KnownTree;
import dfslab.search.Path;
import dfslab.search.Position;
import dfslab.search.Progress;
import dfslab.work.Answers;
import dfslab.work.Scope;
import dfslab.work.Urgency;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * The results of one search, by their numbers. They come from its census as far as that has got, and from the index beyond it.
 * Unless the question is small they are looked up in the background, a page at a time.
 */
public final class ResultList {
    private static final int PER_PAGE = 32;
    private static final int MOST_PAGES = 32;

    private record CensusPage(Census census, long first, int size, boolean isQuick)
            implements Answers.Request<List<Path>> {
        @Override
        public List<Path> run(Progress progress) {
            KnownTree tree = census.tree();
            List<Path> paths = new ArrayList<>();
            Position found = null;
            while (paths.size() < size) {
                progress.report(Progress.UNKNOWN);
                found = (found == null ? tree.solution(first) : tree.solutionAfter(found)).orElseThrow();
                paths.add(found.step().path());
            }
            return paths;
        }
    }

    /** It is empty if the index turns out not to fit. */
    private record IndexPage(LiveIndex index, BigInteger first, int size) implements Answers.Request<List<Path>> {
        @Override
        public List<Path> run(Progress progress) {
            return index.ask(
                            (results, part) -> Optional.of(IntStream.range(0, size)
                                    .mapToObj(at -> Objects.requireNonNull(
                                            results.get(first.add(BigInteger.valueOf(at)), part)))
                                    .toList()),
                            progress)
                    .orElse(List.of());
        }
    }

    private final Player player;
    private final LiveCensus census;
    private final LiveIndex index;
    private final BooleanSupplier hidden;
    private final Answers pages;

    ResultList(Player player, LiveIndex index, BooleanSupplier hidden, Scope scope) {
        this.hidden = hidden;
        this.player = player;
        census = player.census();
        this.index = index;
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
        Answers.Request<List<Path>> page = at.compareTo(known) < 0 && (known.equals(size) || !census.isGrowing())
                ? new CensusPage(
                        census.census(),
                        first.longValue(),
                        known.intValue(),
                        index.question().isSmall())
                : new IndexPage(index, first, size.intValue());
        // The list is about to follow the player, so it should not lead the index somewhere else first.
        boolean waits = page instanceof IndexPage && player.motion() == Player.Motion.SEEKING;
        return (waits ? pages.peek(page) : pages.get(page, Urgency.AT_ONCE).value())
                .filter(paths -> !paths.isEmpty())
                .map(paths -> paths.get(at.intValue()));
    }

    /** Where the pages are worked out, and stopped. */
    public Answers pages() {
        return pages;
    }
}

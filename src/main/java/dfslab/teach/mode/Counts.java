package dfslab.teach.mode;

import dfslab.engine.control.ProblemTab;
import dfslab.engine.marks.HasMarks;
import dfslab.engine.marks.Usage;
import dfslab.engine.question.Hopeless;
import dfslab.engine.question.Question;
import dfslab.engine.search.Census;
import dfslab.engine.search.Coverage;
import dfslab.engine.search.Progress;
import dfslab.engine.solve.Divergence;
import dfslab.engine.solve.SharedIndex;
import dfslab.engine.solve.Solver;
import dfslab.engine.text.Message;
import dfslab.engine.traversal.Traversal;
import dfslab.engine.work.Answer;
import dfslab.engine.work.Answers;
import dfslab.engine.work.Scope;
import dfslab.engine.work.Urgency;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** The counts that a tab's views ask for. A view asks in every frame in which it shows one; see {@link Answers}. */
public final class Counts {
    private static final int MOST_KEPT = 1_024;
    /** With more edges than this, lines are too fine for their thickness to be read. */
    private static final int MOST_EDGES_WITH_USAGE = 400;

    private record Count(Question question, boolean insisted) implements Answers.Request<BigInteger> {
        @Override
        public BigInteger run(Progress progress) {
            return Solver.count(question, insisted ? progress.insisting() : progress);
        }

        @Override
        public boolean isQuick() {
            return question.isSmall() && !question.tactics().isFaulty();
        }
    }

    private record Under(Question question, SharedIndex index) implements Answers.Request<BigInteger> {
        @Override
        public BigInteger run(Progress progress) {
            return index.ask(
                            (results, part) -> results.spanOf(question.tactics().prefix(), part)
                                    .size(),
                            progress)
                    .orElseGet(() -> Solver.count(question, progress));
        }
    }

    private record WhyNone(Question question) implements Answers.Request<Message> {
        @Override
        public Message run(Progress progress) {
            return Solver.explainZero(question);
        }

        @Override
        public boolean isQuick() {
            return question.isSmall();
        }
    }

    private record ResultOf(Traversal question) implements Answers.Request<Traversal.Result> {
        @Override
        public Traversal.Result run(Progress progress) {
            return question.result();
        }

        @Override
        public boolean isQuick() {
            return question.isSmall();
        }
    }

    private record Steps(Question question) implements Answers.Request<Coverage> {
        @Override
        public Coverage run(Progress progress) {
            return Census.of(question.root(), Census.Limits.WINDOW, progress).coverage();
        }
    }

    private record Uses(HasMarks question) implements Answers.Request<Usage> {
        @Override
        public Usage run(Progress progress) {
            return Usage.of(question, progress);
        }

        @Override
        public boolean isQuick() {
            return new Count(question, false).isQuick();
        }
    }

    private record Bug(Question faulty) implements Answers.Request<BugSearch> {
        @Override
        public BugSearch run(Progress progress) {
            return Divergence.of(faulty, progress)
                    .<BugSearch>map(BugSearch.Found::new)
                    .orElseGet(BugSearch.Harmless::new);
        }
    }

    private final Answers answers;
    private final Set<Question> insisted = new HashSet<>();

    private final BooleanSupplier hidden;

    Counts(Scope scope, BooleanSupplier hidden) {
        this.hidden = hidden;
        answers = new Answers(scope, MOST_KEPT);
    }

    /** A count to show, unless the answers are hidden. */
    public Answer<BigInteger> of(Question question, Urgency urgency) {
        return hidden.getAsBoolean() ? new Answer.Hidden<>() : unseen(question, urgency);
    }

    /** A count to work with, which must not be shown. */
    public Answer<BigInteger> unseen(Question question, Urgency urgency) {

        // Pruning changes no count, so it should not start one anew.
        Question plain = question.withPruning(Set.of());
        return answers.get(new Count(plain, insisted.contains(plain)), urgency);
    }

    /** Whether a count was given up on an estimate, and so can be {@link #insist insisted} on. */
    public boolean looksHopeless(Question question) {
        return of(question, Urgency.HEADLINE)
                .failure()
                .filter(Hopeless::isMessage)
                .isPresent();
    }

    public void insist(Question question) {
        insisted.add(question.withPruning(Set.of()));
    }

    /** The count of a question that differs from an index's only by a longer prefix. */
    Answer<BigInteger> under(Question question, SharedIndex index) {
        return question.isSmall()
                ? of(question, Urgency.BOARD)
                : answers.get(new Under(question, index), Urgency.BOARD);
    }

    public Optional<Usage> usageOf(HasMarks question) {
        return question.edges().size() > MOST_EDGES_WITH_USAGE
                ? Optional.empty()
                : answers.get(new Uses((HasMarks) question.withPruning(Set.of())), Urgency.USAGE)
                        .value();
    }

    public Optional<Traversal.Result> resultOf(Traversal question) {
        return answers.get(new ResultOf(question), Urgency.AT_ONCE).value();
    }

    /** Why a question has no solution. */
    public Optional<Message> whyNone(Question question) {
        return answers.get(new WhyNone(question), Urgency.AT_ONCE).value();
    }

    /** The calls of a search as text, as far as they are known. */
    public static String calls(Optional<Coverage> search) {
        return search.map(ProblemTab::callsIn).orElse("…");
    }

    /** How long a question's search is, as far as a census can tell. */
    public Optional<Coverage> stepsOf(Question question) {
        return answers.get(new Steps(question), Urgency.DETAIL).value();
    }

    public BugSearch bugIn(Question question) {
        return question.tactics().isFaulty()
                ? answers.get(new Bug(question), Urgency.DETAIL).value().orElseGet(BugSearch.Pending::new)
                : new BugSearch.Harmless();
    }

    /** The store of counts and of a problem's own figures. Stopping it stops all counting. */
    public Answers answers() {
        return answers;
    }
}

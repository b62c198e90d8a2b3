package dfslab.problems.cycles;

import static java.util.Objects.requireNonNull;

import dfslab.engine.judge.OutputLine;
import dfslab.engine.judge.Verdict;
import dfslab.engine.question.Narration;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import dfslab.engine.search.Step;
import dfslab.engine.search.Walk;
import dfslab.engine.solve.Results;
import dfslab.engine.solve.Solver;
import dfslab.engine.text.Message;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the first difference between someone's routes and the right ones. Routes come first; format only if all are right. */
final class RouteCheck {
    private static final Pattern LABEL = Pattern.compile("^\\D*(\\d{1,18})\\s*[:.)]");

    /** A line read as a route, with its vertices numbered from 0. */
    private record Claim(OutputLine line, long label, Path vertices) {}

    private final List<OutputLine> lines;
    private final List<Claim> claims;
    private final Progress progress;
    private int next;
    private Optional<Verdict> numbering = Optional.empty();
    private Optional<Verdict> format = Optional.empty();

    RouteCheck(List<OutputLine> lines, Progress progress) {
        this.lines = lines;
        this.progress = progress;
        claims = lines.stream()
                .map(RouteCheck::read)
                .filter(claim -> claim.vertices().length() > 1)
                .toList();
    }

    private static Claim read(OutputLine line) {
        Matcher label = LABEL.matcher(line.text());
        boolean labelled = label.find();
        int[] vertices = OutputLine.numbersIn(line.text().substring(labelled ? label.end() : 0)).stream()
                .mapToInt(number -> number.bitLength() < Integer.SIZE ? number.intValue() - 1 : -1)
                .toArray();
        return new Claim(line, labelled ? Long.parseLong(label.group(1)) : -1, Path.of(vertices));
    }

    Verdict against(List<CyclesQuestion> questions) {
        for (int at = 0; at < questions.size(); at++) {
            CyclesQuestion question = questions.get(at);
            List<Claim> block = nextBlock(question, at == questions.size() - 1);
            Optional<Verdict> wrong = compare(question, block);
            if (wrong.isPresent()) {
                return wrong.get().inCase(at, question, Optional.of(BigInteger.valueOf(block.size())));
            }
            numbering = numbering.isPresent() ? numbering : checkNumbering(block, at, question);
        }
        if (next < claims.size()) {
            return Verdict.of(
                    Verdict.Finding.INVALID,
                    Message.of(
                            "cycles.check.route-extra", claims.get(next).line().place()));
        }
        Optional<Verdict> stray = lines.stream()
                .filter(line -> read(line).vertices().length() <= 1)
                .findFirst()
                .map(OutputLine::stray);
        return numbering
                .or(() -> format)
                .or(() -> stray)
                .orElse(Verdict.of(Verdict.Finding.CORRECT, Message.of("check.lines", lines.size())));
    }

    /** A route's number is part of the answer, so a wrong one is more than a matter of format. */
    private static Optional<Verdict> checkNumbering(List<Claim> block, int number, CyclesQuestion question) {
        return IntStream.range(0, block.size())
                .filter(at -> block.get(at).label() >= 0 && block.get(at).label() != at + 1)
                .mapToObj(at -> Verdict.of(
                                Verdict.Finding.INVALID,
                                Message.of(
                                        "cycles.check.route-number",
                                        block.get(at).line().place(),
                                        block.get(at).label(),
                                        at + 1,
                                        question.notation().move(question.start())))
                        .inCase(number, question, Optional.empty()))
                .findFirst();
    }

    /** The claims for one start: up to where the numbering begins again, or all the right routes are given. */
    private List<Claim> nextBlock(CyclesQuestion question, boolean last) {
        int first = next;
        long count = Solver.count(question, progress).longValue();
        while (next < claims.size()) {
            Claim claim = claims.get(next);
            boolean restarts = next > first && claim.label() == 1;
            boolean otherStart = claim.vertices().get(0) != question.start();
            boolean again = next - first == count
                    && (count == 0 || claim.vertices().equals(claims.get(first).vertices()));
            if (!last && (restarts || again || (otherStart && next > first))) {
                break;
            }
            next++;
        }
        return claims.subList(first, next);
    }

    private Optional<Verdict> compare(CyclesQuestion question, List<Claim> block) {
        Results routes = new Results(question, progress);
        for (int at = 0; ; at++) {
            Path right = routes.next();
            if (at == block.size()) {
                return right == null ? Optional.empty() : Optional.of(missing(question, at + 1, right));
            }
            Claim claim = block.get(at);
            if (right == null || !right.equals(routeOf(claim, question))) {
                return Optional.of(classify(question, block, at, right));
            }
            if (claim.vertices().length() == right.length()) {
                Message why = Message.of(
                        "cycles.check.route-open", question.notation().move(question.start()));
                return Optional.of(Verdict.of(
                                Verdict.Finding.INVALID,
                                Message.of(
                                        "cycles.check.route-invalid",
                                        claim.line().place(),
                                        why))
                        .showing(question, foundStep(question, right)));
            }
            String line = question.notation().judgeLine(at + 1L, right).orElseThrow();
            if (format.isEmpty()
                    && !claim.line().text().replaceFirst(": {2}", ": ").equals(line)) {
                format = Optional.of(claim.line().wrongFormat(line));
            }
        }
    }

    /** A claim's path, without the return to the start if that is written. */
    private static Path routeOf(Claim claim, CyclesQuestion question) {
        Path vertices = claim.vertices();
        return vertices.last() == question.start() ? vertices.withoutLast() : vertices;
    }

    private Verdict classify(CyclesQuestion question, List<Claim> block, int at, @Nullable Path right) {
        Claim claim = block.get(at);
        Path route = routeOf(claim, question);
        Optional<Step> found = question.root().step(Step.Kind.FOUND, route);
        if (found.isEmpty()) {
            return invalid(question, claim.line(), route);
        }
        Optional<Claim> earlier = block.subList(0, at).stream()
                .filter(other -> routeOf(other, question).equals(route))
                .findFirst();
        if (earlier.isPresent()) {
            return Verdict.of(
                            Verdict.Finding.REPEATED,
                            Message.of(
                                    "cycles.check.route-repeated",
                                    claim.line().place(),
                                    earlier.get().line().place()))
                    .showing(question, found.get());
        }
        // A valid route that is not among the earlier ones is still to come, so the right ones have not run out.
        Path due = requireNonNull(right);
        return block.stream()
                .filter(other -> routeOf(other, question).equals(due))
                .findFirst()
                .map(later -> Verdict.of(
                                Verdict.Finding.OUT_OF_ORDER,
                                Message.of(
                                        "cycles.check.route-order",
                                        claim.line().place(),
                                        later.line().place()))
                        .showing(question, foundStep(question, due)))
                .orElseGet(() -> missing(question, at + 1, due));
    }

    private static Verdict missing(CyclesQuestion question, int number, Path route) {
        Message detail = Message.of(
                "cycles.check.route-missing",
                number,
                question.notation().move(question.start()),
                question.notation().solution(route));
        return Verdict.of(Verdict.Finding.MISSING, detail).showing(question, foundStep(question, route));
    }

    private static Step foundStep(CyclesQuestion question, Path route) {
        return question.root().step(Step.Kind.FOUND, route).orElseThrow();
    }

    private static Verdict invalid(CyclesQuestion question, OutputLine line, Path route) {
        int size = question.graph().size();
        Call call = question.root().followAsFarAsAllowed(route);
        Step shown = Step.of(Step.Kind.ENTER, call);
        Message why;
        if (route.stream().anyMatch(vertex -> vertex < 0 || vertex >= size)) {
            why = Message.of("cycles.check.route-range", size);
        } else if (route.get(0) != question.start()) {
            why = Message.of("check.route-start", question.notation().move(question.start()));
        } else if (call.depth() < route.length()) {
            why = Narration.ofAttempt(question, call, route.get(call.depth()));
            shown = Walk.tryMove(call, route.get(call.depth())).orElse(shown);
        } else {
            why = route.length() < size
                    ? Message.of("cycles.check.route-short", route.length(), size)
                    : question.narrator().entered(call);
        }
        return Verdict.of(Verdict.Finding.INVALID, Message.of("cycles.check.route-invalid", line.place(), why))
                .showing(question, shown);
    }
}

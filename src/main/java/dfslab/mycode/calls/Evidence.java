package dfslab.mycode.calls;

import dfslab.puzzle.Contest;
import dfslab.puzzle.Question;
import dfslab.puzzle.Verdict;
import dfslab.search.Call;
import dfslab.search.Path;
import dfslab.search.Step;
import dfslab.search.Walk;
import dfslab.text.Message;
import dfslab.tracer.Tracer;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The place in a program's calls that shows what is wrong with it.
 *
 * @param kind the step of that call
 * @param stack the call to look at; empty for the time before the first
 * @param exhibit the same thing in our own search, which a scene can name
 */
public record Evidence(Message text, Step.Kind kind, Path stack, Optional<Verdict.Exhibit> exhibit) {
    /** The solution that was never reached from there, if that is what is wrong. */
    Optional<Verdict.Exhibit> missed() {
        return exhibit.filter(shown -> shown.step().kind() == Step.Kind.FOUND);
    }

    /** Whether a step is the one at which to show the solution that was missed. */
    public boolean isMissedAt(Step.Kind shownKind, Path shown) {
        return missed().isPresent() && stack.equals(shown) && kind == shownKind;
    }

    /** The shortest path whose last move is illegal, and which the program goes on from. */
    public static Optional<Evidence> ofIllegalMove(Recording calls, Predicate<Contest.Case> cases, boolean excusing) {
        Path shortest = null;
        int[] ends = new int[Tracer.DEEPEST + 1];
        for (int start : calls.starts()) {
            int depth = 0;
            for (int call = start;
                    call < calls.end(start) && (call > start || cases.test(calls.caseOf(start)));
                    call++) {
                while (depth > 0 && ends[depth - 1] <= call) {
                    depth--;
                }
                ends[depth++] = calls.end(call);
                if (calls.standing(call) == Recording.Standing.ILLEGAL
                        && calls.goesOn(call)
                        && (shortest == null || depth < shortest.length())) {
                    Path stack = calls.stackOf(call);
                    boolean excused = excusing
                            && calls.move(call) != Contest.NONE
                            && calls.contest().excuses(calls.pathOf(stack));
                    shortest = excused ? shortest : stack;
                }
            }
        }
        return Optional.ofNullable(shortest).map(stack -> illegal(calls, stack));
    }

    private static Evidence illegal(Recording calls, Path stack) {
        Question question = calls.caseOf(stack.last()).question().byHand();
        Call before = calls.legalPartOf(stack);
        return new Evidence(
                Message.of("code.illegal", Integer.toString(calls.line(stack.last())), calls.whyIllegal(stack))
                        .then(Message.of("code.path", calls.textOf(stack))),
                Step.Kind.ENTER,
                stack,
                Optional.of(new Verdict.Exhibit(
                        question,
                        Walk.tryMove(before, calls.move(stack.last()))
                                .orElseGet(() -> Step.of(Step.Kind.ENTER, before)))));
    }
}

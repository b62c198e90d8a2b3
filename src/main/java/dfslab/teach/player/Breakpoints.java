package dfslab.teach.player;

import dfslab.engine.search.Step;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;

/**
 * Where playing stops.
 *
 * @param events the lines with a breakpoint, named by their steps so that they outlast a change of language
 * @param depth stop on entering a path of this length; 0 for never
 */
public record Breakpoints(Set<String> events, int depth, boolean onSolution) {
    public static final Breakpoints NONE = new Breakpoints(Set.of(), 0, false);

    public Breakpoints toggled(String event) {
        Set<String> others = new HashSet<>(events);
        if (!others.remove(event)) {
            others.add(event);
        }
        return new Breakpoints(Set.copyOf(others), depth, onSolution);
    }

    public Breakpoints atDepth(int length) {
        return new Breakpoints(events, length, onSolution);
    }

    public Breakpoints atSolutions(boolean on) {
        return new Breakpoints(events, depth, on);
    }

    /** Whether playing stops at a step, whose line is named by {@code eventOf}. */
    public boolean hit(Step step, Function<Step, String> eventOf) {
        return (onSolution && step.kind() == Step.Kind.FOUND)
                || (depth > 0 && step.kind() == Step.Kind.ENTER && step.call().depth() == depth)
                || (!events.isEmpty() && events.contains(eventOf.apply(step)));
    }
}

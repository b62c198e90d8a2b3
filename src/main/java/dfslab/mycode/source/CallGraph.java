package dfslab.mycode.source;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Which functions may call which. A call by name alone is sure, and one on an unknown object or among overloads is not. */
final class CallGraph<F> {
    private record Callee<F>(F function, boolean isSure) {}

    /** A parser's nodes may be equal by their text, so functions are told apart by identity. */
    private final IdentityHashMap<F, List<Callee<F>>> callees = new IdentityHashMap<>();

    void add(F caller, F callee, boolean isSure) {
        callees.computeIfAbsent(caller, any -> new ArrayList<>()).add(new Callee<>(callee, isSure));
    }

    /** A function, and all that it may lead to. */
    List<F> withHelpers(F function) {
        return Stream.concat(Stream.of(function), reachedFrom(function, false).stream())
                .toList();
    }

    boolean isRecursive(F function, boolean surely) {
        Set<F> reached = Collections.newSetFromMap(new IdentityHashMap<>());
        reached.addAll(reachedFrom(function, surely));
        return reached.contains(function);
    }

    private List<F> reachedFrom(F first, boolean surely) {
        Set<F> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<F> reached = new ArrayList<>(List.of(first));
        for (int done = 0; done < reached.size(); done++) {
            for (Callee<F> callee : callees.getOrDefault(reached.get(done), List.of())) {
                if ((callee.isSure() || !surely) && seen.add(callee.function())) {
                    reached.add(callee.function());
                }
            }
        }
        return reached.subList(1, reached.size());
    }
}

package dfslab.engine.search;

import java.util.Optional;

/**
 * Where a search begins.
 *
 * @param state the state of the first call
 * @param path the moves that are made before the search, such as a start vertex
 * @param entered whether entering and leaving the first call are steps; the lock's empty path has none
 */
public record SearchRoot(State state, Path path, boolean entered) {
    /** The call that holds a path, unless one of its moves is refused. */
    public Optional<Call> follow(Path wanted) {
        Call call = followAsFarAsAllowed(wanted);
        return call.path().equals(wanted) ? Optional.of(call) : Optional.empty();
    }

    /** The call that holds the longest start of a path that the rules allow. */
    public Call followAsFarAsAllowed(Path wanted) {
        Call call = Call.root(this);
        while (call.depth() < wanted.length()) {
            int index = call.state().indexOf(wanted.get(call.depth()));
            if (index < 0 || !(call.attempt(index) instanceof State next)) {
                break;
            }
            call = call.child(index, next);
        }
        return call;
    }

    /** The step of this search with the given kind and path, if it has one. */
    public Optional<Step> step(Step.Kind kind, Path wanted) {
        return switch (kind) {
            case READY -> Optional.of(Step.ready(this));
            case ENTER, LEAVE -> follow(wanted).filter(Call::isEntered).map(call -> Step.of(kind, call));
            case FOUND ->
                follow(wanted).filter(call -> call.state().isSolution()).map(call -> Step.of(kind, call));
            case REFUSE ->
                wanted.isEmpty()
                        ? Optional.empty()
                        : follow(wanted.withoutLast())
                                .flatMap(call -> Walk.tryMove(call, wanted.last()))
                                .filter(step -> step.kind() == kind);
        };
    }

    /** Whether the search meets one path before another. The rules must allow the moves that the two paths share. */
    public boolean meetsEarlier(Path one, Path other) {
        int shared = one.sharedWith(other);
        if (shared == Math.min(one.length(), other.length())) {
            return one.length() < other.length();
        }
        State fork = followAsFarAsAllowed(one.first(shared)).state();
        return fork.indexOf(one.get(shared)) < fork.indexOf(other.get(shared));
    }
}

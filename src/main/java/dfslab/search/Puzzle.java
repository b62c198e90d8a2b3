package dfslab.search;

import java.util.Optional;

/**
 * Where a search begins.
 *
 * @param rootPath the moves that are made before the search, such as a start vertex
 * @param entersRoot whether entering and leaving the root are steps; the lock's empty path has none
 */
public record Puzzle(State root, Path rootPath, boolean entersRoot) {
    /** The call that holds the path, unless one of its moves is refused. */
    public Optional<Call> follow(Path path) {
        Call call = followAsFarAsAllowed(path);
        return call.path().equals(path) ? Optional.of(call) : Optional.empty();
    }

    /** The call that holds the longest start of the path that the rules allow. */
    public Call followAsFarAsAllowed(Path path) {
        Call call = Call.root(this);
        while (call.depth() < path.length()) {
            int index = call.state().indexOf(path.get(call.depth()));
            if (index < 0 || !(call.attempt(index) instanceof State next)) {
                break;
            }
            call = call.child(index, next);
        }
        return call;
    }

    /** The step of this search with the given kind and path, if it has one. */
    public Optional<Step> step(Step.Kind kind, Path path) {
        return switch (kind) {
            case READY -> Optional.of(Step.ready(this));
            case ENTER, LEAVE -> follow(path).filter(Call::isEntered).map(call -> Step.of(kind, call));
            case FOUND -> follow(path).filter(call -> call.state().isSolution()).map(call -> Step.of(kind, call));
            case REFUSE ->
                path.isEmpty()
                        ? Optional.empty()
                        : follow(path.withoutLast())
                                .flatMap(call -> Walk.tryMove(call, path.last()))
                                .filter(step -> step.kind() == kind);
        };
    }
}

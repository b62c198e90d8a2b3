package dfslab.engine.traversal;

import dfslab.engine.graph.DepthFirstTree;
import dfslab.engine.question.Counter;
import dfslab.engine.question.HasCounter;
import dfslab.engine.question.Notation;
import dfslab.engine.search.Path;
import dfslab.engine.search.Position;
import dfslab.engine.search.SearchRoot;
import dfslab.engine.search.Step;
import dfslab.engine.text.Message;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * A question that plain depth-first search answers. The search keeps its marks, so it has one result, and no solutions to count or
 * prune. Its states are {@link Visit}s.
 */
public interface Traversal extends HasCounter {
    /**
     * A table that a worksheet asks the student to fill in.
     *
     * @param kind the kind of exercise, as {@code --kinds} names it
     * @param rowNames the first row is given, and the others are the answer
     * @param columns the entries of each column, from the top
     */
    record Table(String kind, Message prompt, List<Message> rowNames, List<List<Message>> columns) {}

    /**
     * What the search finds out.
     *
     * @param figure stands where another problem has its count
     * @param caption the words after the figure
     * @param sentence the same as a whole sentence
     * @param lines the same in full, for a text file
     */
    record Result(Message figure, Message caption, Message sentence, List<String> lines) {}

    DepthFirstTree.Rules rules();

    Moves moves();

    /** Whether the user makes the moves, and may take the neighbours in any order. */
    boolean isByHand();

    /** Writes and reads vertices, which in a maze are not the moves. */
    Notation vertexNames();

    /** The result of a correct search that has made the given tree. */
    Result resultOf(DepthFirstTree tree);

    /** The same board, searched from each of its starts. Any picture of a search tells its result, so each exercise gets a search of its own. */
    List<Traversal> variants();

    /** How this search differs from its variants. */
    Message setting();

    List<Table> tables();

    /** What the search does if it has no mistake. */
    default DepthFirstTree tree() {
        return DepthFirstTree.of(rules());
    }

    /** This takes time in proportion to the size of the board. */
    default Result result() {
        return tactics().isFaulty() ? new FaultyNarrator(this).result() : resultOf(tree());
    }

    /** The state that a path leads to. */
    default Visit visitAt(Path path) {
        return Visit.of(root().followAsFarAsAllowed(path));
    }

    /** A line for each tree of the whole forest, with its vertices in the order of their discovery. */
    default List<String> components() {
        DepthFirstTree forest =
                DepthFirstTree.of(new DepthFirstTree.Rules(rules().moves(), rules().barred(), rules().start(), true));
        Notation names = vertexNames();
        return Snapshot.at(forest, forest.clock()).trees().stream()
                .map(tree -> names.path(Path.of(tree)))
                .toList();
    }

    /** The names of some vertices, cut short if they are too many for a sentence. */
    default String briefly(Path vertices) {
        int most = 20;
        return vertexNames().path(vertices.first(most)) + (vertices.length() > most ? " …" : "");
    }

    @Override
    default SearchRoot root() {
        DepthFirstTree.Rules rules = rules();
        return tactics()
                .mistake()
                .<Visit>map(mistake -> FaultyVisit.first(rules, moves(), mistake))
                .orElseGet(() -> isByHand()
                        ? new ChosenVisit(rules, moves(), Path.of(rules.start()))
                        : PlainVisit.first(rules, moves()))
                .asRoot();
    }

    @Override
    default Counter counter() {
        return progress -> BigInteger.ONE;
    }

    @Override
    default boolean hasSolutions() {
        return false;
    }

    /** The search ends on its result, also where its last step refuses to start a tree. */
    @Override
    default Message sentence(Position position, Optional<BigInteger> count) {
        Step step = position.step();
        if (!step.isLast()) {
            return sentence(step);
        }
        return (step.kind() == Step.Kind.LEAVE ? sentence(step) : Message.of("traversal.none-left"))
                .then(Message.of("traversal.over"))
                .then(result().sentence());
    }

    @Override
    default Step.Kind tone(Step step) {
        return step.isLast() ? Step.Kind.FOUND : step.kind();
    }

    /** Whether the trees of the forest are the result, so that each has a tint and a number. */
    boolean countsTrees();
}

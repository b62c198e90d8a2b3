package dfslab.problems.graph;

import dfslab.engine.graph.text.GraphFormats;
import dfslab.engine.problem.Reading;
import dfslab.engine.problem.ReadsInput;
import dfslab.engine.question.Question;

/** What the problems about graphs share: their command, and reading a graph. */
public interface ReadsGraphs extends ReadsInput {
    GraphFormats formats();

    @Override
    default String command() {
        return "cycles";
    }

    @Override
    default String summary() {
        return "Cycles, paths and depth-first search, on the dodecahedron or on any graph.";
    }

    @Override
    default String example() {
        return "--start 5 --seen 1-2";
    }

    @Override
    default boolean ownsFile(String fileName) {
        return formats().ownsFile(fileName);
    }

    @Override
    default boolean mayOwn(String text) {
        return true;
    }

    @Override
    default Object meaningOf(String text, String fileName) {
        return formats().shapes(text, fileName, null, 1);
    }

    @Override
    default Reading read(String text, String fileName, Question shown) {
        return new GraphInput(formats(), text, fileName, (GraphQuestion) shown).read();
    }
}

package dfslab.problems.cycles;

import dfslab.engine.control.ProblemControls;
import dfslab.engine.control.ProblemTab;
import dfslab.engine.graph.text.GraphFormats;
import dfslab.engine.option.StoredOption;
import dfslab.engine.problem.Reading;
import dfslab.engine.problem.ReadsInput;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import java.util.List;

/** What the problems about graphs share: their options, their controls, and reading a graph. */
interface ReadsGraphs extends ReadsInput {
    GraphFormats formats();

    @Override
    default List<StoredOption<Setup>> options() {
        return CyclesOptions.all(formats());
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
    default ProblemControls controls(ProblemTab tab) {
        return new CyclesControls(tab, formats());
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
        return new GraphInput(formats(), text, fileName, (CyclesQuestion) shown).read();
    }
}

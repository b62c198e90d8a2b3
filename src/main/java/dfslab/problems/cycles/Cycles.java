package dfslab.problems.cycles;

import dfslab.engine.control.ProblemControls;
import dfslab.engine.control.ProblemTab;
import dfslab.engine.graph.text.GraphFormats;
import dfslab.engine.judge.Contest;
import dfslab.engine.judge.Judge;
import dfslab.engine.option.Arguments;
import dfslab.engine.option.Option;
import dfslab.engine.option.StoredOption;
import dfslab.engine.problem.HasJudge;
import dfslab.engine.problem.Reading;
import dfslab.engine.problem.ReadsInput;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import java.util.List;

/** Hamiltonian routes and plain DFS, on the dodecahedron or on any graph. */
public record Cycles(GraphFormats formats) implements HasJudge, ReadsInput {
    private static final Option TWO_SPACES = Option.flag("--two-spaces", "Print two spaces after the colon.");

    @Override
    public Question standard() {
        return CyclesQuestion.DEFAULT;
    }

    @Override
    public List<StoredOption<Setup>> options() {
        return CyclesOptions.all(formats);
    }

    @Override
    public String summary() {
        return "Hamiltonian routes on the dodecahedron, or on any graph.";
    }

    @Override
    public String example() {
        return "--start 5 --seen 1-2";
    }

    @Override
    public ProblemControls controls(ProblemTab tab) {
        return new CyclesControls(tab, formats);
    }

    @Override
    public Judge judge() {
        return new CyclesJudge(false);
    }

    @Override
    public List<Option> judgeOptions() {
        return List.of(TWO_SPACES);
    }

    @Override
    public Judge judge(Arguments given) {
        return new CyclesJudge(given.has(TWO_SPACES));
    }

    @Override
    public Contest contest() {
        return new CyclesContest();
    }

    @Override
    public boolean ownsFile(String fileName) {
        return formats.ownsFile(fileName);
    }

    @Override
    public boolean mayOwn(String text) {
        return true;
    }

    @Override
    public Object meaningOf(String text, String fileName) {
        return formats.shapes(text, fileName, null, 1);
    }

    @Override
    public Reading read(String text, String fileName, Question shown) {
        return new GraphInput(formats, text, fileName, (CyclesQuestion) shown).read();
    }
}

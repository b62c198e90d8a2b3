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
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import dfslab.problems.graph.ReadsGraphs;
import java.util.List;

/** Cycles and paths, on the dodecahedron or on any graph. */
public record Cycles(GraphFormats formats) implements HasJudge, ReadsGraphs {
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

    /** The standard question has to build its graph, which a command about another problem should not wait for. */
    @Override
    public String id() {
        return "cycles";
    }
}

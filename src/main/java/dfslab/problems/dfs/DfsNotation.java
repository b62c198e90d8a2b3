package dfslab.problems.dfs;

import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.problems.graph.VertexNames;

/** Writes the solution of a depth-first search as its order of discovery. */
final class DfsNotation extends VertexNames {
    private final DfsQuestion question;

    DfsNotation(DfsQuestion question) {
        super(question.graph());
        this.question = question;
    }

    @Override
    public String frame(Call call) {
        return call.isEntered() ? "dfs(" + move(call.move()) + ")" : "search()";
    }

    @Override
    public String solution(Path path) {
        return path(question.visitAt(path).order());
    }

    @Override
    public int lengthOf(Path solution) {
        return question.visitAt(solution).order().length();
    }
}

package dfslab.engine.problem;

import dfslab.engine.question.Question;
import java.util.List;

/** A problem that has more to print than its solutions. {@code list --as} takes the names of its reports. */
public interface HasReports extends Problem {
    List<String> reports(Question question);

    /**
     * The lines of a report.
     *
     * @throws Failure if the question has no such thing to report
     */
    List<String> report(Question question, String name);
}

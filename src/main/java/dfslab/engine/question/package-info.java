/**
 * What the window and the command line know of a problem. A {@link dfslab.engine.problem.Problem} is what all its questions share,
 * a {@link dfslab.engine.question.Question} says what is searched, and {@link dfslab.engine.solve.Solver} answers it. Each problem lives in a
 * package below this one.
 */
package dfslab.engine.question;

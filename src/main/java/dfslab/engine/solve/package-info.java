/**
 * Answers to a question: its count, its step K and its result K. {@link dfslab.engine.solve.Locator} decides how to
 * get there.
 */
package dfslab.engine.solve;

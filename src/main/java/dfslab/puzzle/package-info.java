/**
 * What the window and the command line know of a puzzle. A {@link dfslab.puzzle.PuzzleType} is what all its questions share,
 * a {@link dfslab.puzzle.Question} says what is searched, and {@link dfslab.puzzle.Solver} answers it. Each puzzle lives in a
 * package below this one.
 */
package dfslab.puzzle;

/** N-Queens: a queen in each row of a chessboard, of which none attacks another. */
package dfslab.problems.queens;

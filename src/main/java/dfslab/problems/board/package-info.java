/** Boards that several problems share: dots joined by lines, and a row of items. */
package dfslab.problems.board;

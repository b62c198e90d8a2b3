/** Each puzzle's side panel and gestures: the only part of the window that knows which puzzle it has. */
package dfslab.ui.puzzles;

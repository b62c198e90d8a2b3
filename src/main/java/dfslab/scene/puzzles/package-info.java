/** The options of each puzzle. */
package dfslab.scene.puzzles;

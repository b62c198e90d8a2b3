/**
 * The search tree as a picture, from the top down: whole if it is small, and otherwise folded beside the current path.
 */
package dfslab.teach.tree;

/**
 * What the window and the command line know of a puzzle. A <b>question</b> is a puzzle with all its options; it gives the
 * rules, the count, the drawing and the narration. Each puzzle lives in a package below this one.
 */
package dfslab.puzzle;

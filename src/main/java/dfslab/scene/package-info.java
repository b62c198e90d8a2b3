/** A <b>scene</b> is all that the window shows, as one line of text. Lessons are made of scenes. */
package dfslab.scene;

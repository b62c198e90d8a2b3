/** Scenes and lessons, and the one owner of how they are stored. Each option is declared once, with its reading and writing. */
package dfslab.teach.scene;

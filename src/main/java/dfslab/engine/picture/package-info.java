/** Shapes as data, coloured by role. The window, the files and the thumbnails all paint these. */
package dfslab.engine.picture;

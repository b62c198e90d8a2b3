/** Pictures and results as files. This is the only user of AWT, and it needs no display. */
package dfslab.io.export;

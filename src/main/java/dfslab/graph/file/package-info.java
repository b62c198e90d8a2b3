/** Graphs as people bring them: the file formats, how they are told apart, and the one-line form of scenes. */
package dfslab.graph.file;

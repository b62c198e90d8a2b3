/** Reads users' text files, and writes files so that they are never left half written. */
package dfslab.io.file;

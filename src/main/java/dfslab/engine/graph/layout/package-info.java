/** Where the vertices of a graph go in a picture. The same graph always gets the same layout. */
package dfslab.engine.graph.layout;

/** Position, speed and breakpoints. Threads and time are passed in, so all of it runs without a window. */
package dfslab.teach.player;

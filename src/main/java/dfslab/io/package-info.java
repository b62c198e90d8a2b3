/** Users' files in, and pictures and web pages out. */
package dfslab.io;

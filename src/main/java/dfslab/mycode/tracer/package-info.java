/** The one class that is compiled into a user's Java program. */
package dfslab.mycode.tracer;

/** Benchmarks, the manual's pictures and the packaging. Each is run by {@code mvn verify -Dtool=Name}; none is shipped. */
package dfslab.tools;

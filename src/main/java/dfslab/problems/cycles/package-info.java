/** Hamiltonian cycles. A <b>route</b> leaves the start, visits every vertex once and returns; each cycle is two routes. */
package dfslab.problems.cycles;

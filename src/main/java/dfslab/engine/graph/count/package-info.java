/**
 * Counts cycles and paths without listing them. {@link dfslab.engine.graph.count.FrontierCounter} is the way in.
 *
 * <ul>
 *   <li>To <b>eliminate</b> a vertex is to decide which of its remaining edges the cycle takes.
 *   <li>The <b>frontier</b> is the vertices that remain but have an eliminated neighbour. Each holds a <b>slot</b>.
 *   <li>The edges taken so far form paths. A frontier vertex is <b>free</b> (on no path), <b>full</b> (inside one) or
 *       an <b>end</b>, and then its <b>mate</b> is the other end of its path.
 *   <li>A <b>state</b> says that much about every slot. Choices that lead to the same state can be finished in the
 *       same ways, so only their number is kept.
 *   <li>A <b>layer</b> is all the states after one elimination, with their counts.
 * </ul>
 *
 * <p>Layers grow exponentially with the frontier, so the order of elimination decides what can be counted. The code
 * that a small graph runs has no lambdas or streams, because linking them takes longer than the count.
 */
package dfslab.engine.graph.count;

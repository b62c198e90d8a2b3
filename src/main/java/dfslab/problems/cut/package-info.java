/**
 * Cutting a board into two congruent pieces. A <b>walk</b> goes from the centre to the rim along grid lines. Its
 * <b>twin</b> is the same walk turned by 180°, and the two together are a <b>cut</b>.
 */
package dfslab.problems.cut;

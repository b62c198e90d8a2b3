/** The phone lock: which patterns show the segments that were glimpsed? Dots are numbered from 0 here and from 1 for users. */
package dfslab.problems.lock;

/** Someone's own program: from its source to the verdict on it. */
package dfslab.mycode;

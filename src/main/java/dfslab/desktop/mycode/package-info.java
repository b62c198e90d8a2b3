/** The panel of My code, and Check my output. */
package dfslab.desktop.mycode;

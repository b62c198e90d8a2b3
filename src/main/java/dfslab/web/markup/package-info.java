/** HTML and SVG as text, for the live page and for exported files alike. */
package dfslab.web.markup;

/**
 * The live page. It takes events and gives HTML, and {@code assets/web/shell.js} carries both between it and the
 * document.
 */
package dfslab.web.site;

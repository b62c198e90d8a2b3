/** The small parts that the panes are made of: styled controls, and canvases that show pictures. */
package dfslab.desktop.kit;

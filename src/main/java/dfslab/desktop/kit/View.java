package dfslab.desktop.kit;

import javafx.scene.Node;

/** A part of the window that can bring itself up to date with the model. */
public interface View {
    Node node();

    void refresh();

    /** Draws the next frame of the board's animation, if it shows that. */
    default void showFrame() {}

    static View of(Node node, Runnable refresh) {
        return new View() {
            @Override
            public Node node() {
                return node;
            }

            @Override
            public void refresh() {
                refresh.run();
            }
        };
    }
}

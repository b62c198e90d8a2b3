package dfslab.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.teach.command.Command;
import javafx.scene.control.ListView;
import javafx.scene.control.TextArea;
import org.junit.jupiter.api.Test;

class AboutWindowTest extends WindowRig {
    @Test
    void aboutShowsTheLicenceOfTheChosenWork() {
        run(Command.ABOUT);
        ListView<?> works = node("licence-works", ListView.class);
        TextArea text = node("licence-text", TextArea.class);
        String first = read(text::getText);
        assertThat(first).startsWith("Apache Commons\n");
        onUi(() -> works.getSelectionModel().select(works.getItems().indexOf("ControlsFX")));
        String chosen = read(text::getText);
        assertThat(chosen)
                .startsWith("ControlsFX\n")
                .contains("Redistributions in binary form")
                .doesNotContain("Apache");
    }
}

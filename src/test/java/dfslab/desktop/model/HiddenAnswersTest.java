package dfslab.desktop.model;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.teach.mode.Headline;
import dfslab.teach.player.Player;
import dfslab.teach.scene.Mode;
import java.math.BigInteger;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nothing on the screen tells what the student is asked for. */
class HiddenAnswersTest {
    @TempDir
    Path folder;

    private Bench showing(String scene) {
        Bench app = new Bench(folder);
        app.show(scene);
        return app;
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "cycles --goal visit --graph tasks | A B C",
                "cycles --goal visit --graph tasks --mistake mark-on-push | A B C",
                "maze --goal visit --size 12 | 144"
            })
    void theResultOfAPlainSearchIsHiddenWhileTheStudentMakesItsMoves(String scene, String result) {
        Bench app = showing(scene);
        for (Mode mode : Mode.values()) {
            app.tab().setMode(mode);
            Headline.of(app.tab());
            app.tab().settle();
            app.rest();
            boolean tells = mode == Mode.EXPLORE || mode == Mode.WATCH;
            assertThat(Headline.of(app.tab()).toString().contains(result))
                    .as("%s", mode)
                    .isEqualTo(tells);
            assertThat(tells || !ExportSource.of(app.workspace).caption().contains(result))
                    .isTrue();
        }
    }

    @Test
    void aFloodFillTellsItsSizeOnlyOnceItIsDrawn() {
        Bench app = showing("maze --goal visit --size 12 --mode explore --hide-answers");
        app.tab().tour().choose(BigInteger.ONE);
        app.rest();
        assertThat(app.tab().motion().isPlaying()).isTrue();
        assertThat(app.tab().activity().sentence().toString()).doesNotContain("144");
        app.background.sleep(60);
        app.rest();
        assertThat(app.tab().activity().sentence().toString()).contains("144 cells");
    }

    @Test
    void aSearchThatNeverEndsStopsWithItsStackFull() {
        Bench app = showing("cycles --goal visit --graph arrows --forest --mistake no-visited-test --mystery");
        assertThat(app.tab().activity().sentence().toString())
                .contains("choose the line")
                .doesNotContain("total");
        app.tab().playback().move(Player::toEnd);
        app.rest();
        assertThat(app.tab().activity().sentence().toString()).contains("the stack would overflow");
        assertThat(app.tab().activity().step().call().depth()).isGreaterThan(6);
        assertThat(app.tab().search().player().position().next()).isNull();
    }
}

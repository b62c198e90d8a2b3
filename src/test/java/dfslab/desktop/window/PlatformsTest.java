package dfslab.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.teach.command.Command;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlatformsTest {
    /** {@code .ci/run} checks that the jar has each of these folders. */
    @ParameterizedTest
    @CsvSource({
        "Windows 11, amd64, win",
        "Mac OS X, x86_64, mac",
        "Mac OS X, aarch64, mac-aarch64",
        "Linux, amd64, linux",
        "Linux, aarch64, linux-aarch64"
    })
    void eachSystemFindsItsFolderOfTheJar(String system, String processor, String folder) {
        assertThat(Natives.platform(system, processor)).isEqualTo(folder);
    }

    @Test
    void noTwoCommandsShareKeysAndAMacHasNoneThatItsSystemTakesOrLacks() {
        for (boolean mac : List.of(true, false)) {
            assertThat(Stream.of(Command.values()).map(command -> command.keysOn(mac)))
                    .doesNotHaveDuplicates();
        }
        assertThat(Stream.of(Command.values()).map(command -> command.keysOn(true)))
                .doesNotContainAnyElementsOf(
                        List.of("Shortcut+Shift+4", "Shortcut+Y", "Shortcut+M", "Shortcut+H", "Delete", "Shift+Space"));
    }
}

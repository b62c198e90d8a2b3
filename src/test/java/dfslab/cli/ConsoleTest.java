package dfslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConsoleTest {
    @ParameterizedTest
    @CsvSource({
        "Windows 11, sun.stdout.encoding=ms936, false, GBK",
        "Windows 11, file.encoding=GBK, false, UTF-8",
        "Windows 11, stdout.encoding=GBK, false, UTF-8",
        "Windows 11, stdout.encoding=GBK, true, GBK",
        "Linux, sun.stdout.encoding=US-ASCII, true, UTF-8"
    })
    void onlyAConsoleOfWindowsGetsItsCodePage(String system, String property, boolean interactive, String expected) {
        Properties properties = new Properties();
        properties.putAll(Map.of(
                "os.name", system, "native.encoding", "GBK", property.split("=", 2)[0], property.split("=", 2)[1]));
        assertThat("路线".getBytes(Terminal.charsetOf("stdout", properties, interactive)))
                .isEqualTo("路线".getBytes(Charset.forName(expected)));
    }
}

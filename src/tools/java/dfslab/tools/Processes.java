package dfslab.tools;

import java.io.IOException;
import java.nio.file.Path;

final class Processes {
    private Processes() {}

    /** A program of the JDK that is running. */
    static String tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }

    static void run(ProcessBuilder builder) throws IOException, InterruptedException {
        int code =
                builder.redirectError(ProcessBuilder.Redirect.INHERIT).start().waitFor();
        if (code != 0) {
            throw new IOException(builder.command() + " ended with " + code);
        }
    }
}

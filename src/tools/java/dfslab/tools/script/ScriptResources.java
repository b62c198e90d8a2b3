package dfslab.tools.script;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.stream.Stream;
import org.teavm.extension.spi.resources.DefaultResourcesPolicy;

/** Names the files that TeaVM is to put into the script. */
public final class ScriptResources extends DefaultResourcesPolicy {
    @Override
    public String[] supplyResources(Collection<? extends String> availableClasses) {
        Path classes = ScriptCheck.mainClasses();
        try (Stream<Path> files = Files.walk(classes)) {
            Stream<String> shipped = files.map(
                            file -> classes.relativize(file).toString().replace('\\', '/'))
                    .filter(name -> name.matches("dfslab/.*\\.(properties|txt|lesson)") && !name.contains("fonts/"));
            return Stream.concat(shipped, Stream.of(ReferenceAnswers.TABLE)).toArray(String[]::new);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

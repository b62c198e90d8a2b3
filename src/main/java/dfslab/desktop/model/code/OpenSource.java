package dfslab.desktop.model.code;

import dfslab.desktop.model.service.Tasks;
import dfslab.engine.text.InputText;
import dfslab.io.file.Decoded;
import dfslab.mycode.SourceFigure;
import dfslab.mycode.source.SourceFile;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A user's program as the window has read it.
 *
 * @param file empty if it was pasted
 */
public record OpenSource(SourceFile source, Optional<Path> file, SourceFigure figure) {
    /** This may take a while, for a long program. */
    public static OpenSource of(String text, Optional<Path> file) {
        String name = file.map(Tasks::nameOf).orElse("");
        SourceFile source = InputText.parse(text, name, plain -> SourceFile.of(name, plain));
        return new OpenSource(source, file, new SourceFigure(source));
    }

    /** Reads the program's file again. */
    OpenSource reread() {
        return file.map(path -> of(Decoded.read(path, Optional.empty()).roughText(), file))
                .orElse(this);
    }
}

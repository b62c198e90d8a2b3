package dfslab.desktop.dialog;

import dfslab.desktop.model.store.Settings;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import javafx.stage.FileChooser;
import javafx.stage.Window;

/** Asks the user for a file. */
public interface FilePicker {
    Optional<Path> toOpen(Window owner, String title);

    Optional<Path> toSave(Window owner, String title, String name, String extension);

    /** The system's dialog, which begins in the folder that was used last. */
    record Native(Settings settings) implements FilePicker {
        @Override
        public Optional<Path> toOpen(Window owner, String title) {
            return remember(ChooserOwner.choose(owner, chooser(title)::showOpenDialog));
        }

        @Override
        public Optional<Path> toSave(Window owner, String title, String name, String extension) {
            FileChooser chooser = chooser(title);
            chooser.setInitialFileName(name + "." + extension);
            chooser.getExtensionFilters()
                    .add(new FileChooser.ExtensionFilter(extension.toUpperCase(Locale.ROOT), "*." + extension));
            Optional<Path> chosen = remember(ChooserOwner.choose(owner, chooser::showSaveDialog));
            if (chosen.isEmpty()
                    || chosen.get().toString().toLowerCase(Locale.ROOT).endsWith("." + extension)) {
                return chosen;
            }
            // Linux adds no extension. If adding it hits a file, the dialog has to ask about replacing that one.
            Path completed = Path.of(chosen.get() + "." + extension);
            return Files.exists(completed)
                    ? toSave(owner, title, chosen.get().getFileName().toString(), extension)
                    : Optional.of(completed);
        }

        private FileChooser chooser(String title) {
            FileChooser chooser = new FileChooser();
            chooser.setTitle(title);
            settings.parse("folder", File::new).filter(File::isDirectory).ifPresent(chooser::setInitialDirectory);
            return chooser;
        }

        private Optional<Path> remember(Optional<File> file) {
            file.map(File::getParent).ifPresent(folder -> settings.set("folder", folder));
            return file.map(File::toPath);
        }
    }
}

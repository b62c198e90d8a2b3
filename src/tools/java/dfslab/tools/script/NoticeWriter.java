package dfslab.tools.script;

import java.io.File;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Writes the third-party notices of the app and of the web page. The build runs it after {@link ScriptCompiler}. */
public final class NoticeWriter {
    private NoticeWriter() {}

    /**
     * The arguments are the folder of the licences, the folder to write to, the app's class path, the artifacts that the jar
     * leaves out, and the file that lists the script's classes.
     */
    public static void main(String[] args) throws IOException, URISyntaxException {
        Licences licences = new Licences(Path.of(args[0]));
        Path out = Files.createDirectories(Path.of(args[1]));
        List<String> leftOut = List.of(args[3].split("[,:]", -1));
        Set<Path> ofScript = jarsOf(Files.readAllLines(Path.of(args[4])));
        // The app holds the script, in order to write web pages.
        Set<Path> ofApp = new TreeSet<>(ofScript);
        Stream.of(args[2].split(File.pathSeparator, -1))
                .map(Path::of)
                .filter(entry -> Files.isRegularFile(entry) && !leftOut.contains(Licences.artifactOf(entry)))
                .forEach(ofApp::add);
        Files.writeString(out.resolve("app.txt"), licences.ofApp(ofApp));
        Files.writeString(out.resolve("web.txt"), licences.ofScript(ofScript));
    }

    private static Set<Path> jarsOf(List<String> classes) throws IOException, URISyntaxException {
        Set<Path> jars = new TreeSet<>();
        for (String name : classes) {
            URL file = ClassLoader.getSystemResource(name.replace('.', '/') + ".class");
            if (file != null && file.openConnection() instanceof JarURLConnection jar) {
                jars.add(Path.of(jar.getJarFileURL().toURI()));
            }
        }
        return jars;
    }
}

package dfslab.tools.script;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Compiles Java to JavaScript with TeaVM. The build runs it on {@link Engine}, with two files to write: the script, and the list of its classes. */
public final class ScriptCompiler {
    private ScriptCompiler() {}

    public static void main(String[] args) throws TeaVMToolException, IOException {
        Files.write(Path.of(args[1]), compile(Engine.class, Path.of(args[0])));
    }

    /** Returns the names of the classes that are in the script. */
    static Set<String> compile(Class<?> main, Path script) throws TeaVMToolException {
        TeaVMTool tool = new TeaVMTool();
        tool.setMainClass(main.getName());
        tool.setClassLoader(main.getClassLoader());
        tool.setClassPath(Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(File::new)
                .toList());
        tool.setTargetDirectory(script.toAbsolutePath().getParent().toFile());
        tool.setTargetFileName(script.getFileName().toString());
        // With -Dreadable=true the names stay, for a profiler.
        tool.setObfuscated(!Boolean.getBoolean("readable"));
        tool.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
        tool.generate();
        TeaVMProblemRenderer.describeProblems(
                tool.getDependencyInfo().getCallGraph(), tool.getProblemProvider(), new ConsoleTeaVMToolLog(false));
        if (!tool.getProblemProvider().getSevereProblems().isEmpty()) {
            script.toFile().delete();
            throw new IllegalStateException("TeaVM cannot compile " + main.getName());
        }
        return Set.copyOf(tool.getDependencyInfo().getReachableClasses());
    }
}

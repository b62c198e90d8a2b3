package dfslab.mycode.process;

import static java.util.stream.Collectors.joining;

import dfslab.mycode.source.Copy;
import dfslab.mycode.source.Guidance;
import dfslab.mycode.source.Instrumenter;
import dfslab.mycode.source.Probe;
import dfslab.mycode.source.SourceFile;
import dfslab.search.Progress;
import dfslab.text.Assets;
import dfslab.text.BadInput;
import dfslab.text.Failure;
import dfslab.text.InputText;
import dfslab.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A program that has been built, with as much recording in it as would compile. */
public final class Executable {
    private static final int SECONDS_TO_BUILD = 60;

    /** What the stand-in for Python on Windows ends with. */
    private static final int NOT_INSTALLED = 9009;

    private final Workshop workshop;
    private final Recipe recipe;
    private final Copy copy;

    private Executable(Workshop workshop, Recipe recipe, Copy copy) {
        this.workshop = workshop;
        this.recipe = recipe;
        this.copy = copy;
    }

    /**
     * Builds a program.
     *
     * @throws CompileError if the program itself does not compile
     * @throws BadInput if the user's expression does not
     */
    public static Executable build(
            SourceFile source, Guidance guidance, Tools tools, Workshop workshop, Progress progress) {
        Instrumenter instrumenter = new Instrumenter(source, guidance);
        List<Copy> copies = instrumenter.copies();
        List<Exit> failures = new ArrayList<>();
        for (Recipe recipe : Recipe.allFor(source.language(), instrumenter.javaNames(), tools, workshop)) {
            if (recipe.isOtherStandard() && failures.stream().noneMatch(CompileError::dependsOnStandard)) {
                continue;
            }
            Executable full = new Executable(workshop, recipe, copies.get(0));
            Exit first = full.compile(progress);
            if (first.succeeded()) {
                return full;
            }
            Executable plain = new Executable(workshop, recipe, instrumenter.plain());
            Exit untouched = plain.copy.equals(full.copy) ? first : plain.compile(progress);
            if (!untouched.succeeded()) {
                failures.add(untouched);
                continue;
            }
            for (Copy copy : copies.subList(1, copies.size())) {
                Executable simpler = new Executable(workshop, recipe, copy);
                if (simpler.compile(progress).succeeded()) {
                    return simpler;
                }
            }
            if (!guidance.vertex().isEmpty()) {
                throw new BadInput(
                        "code.vertex-fails",
                        InputText.excerpt(guidance.vertex()),
                        CompileError.of(source, first).cause());
            }
            plain.compile(progress);
            return plain;
        }
        if (failures.isEmpty() || failures.get(0).code() == NOT_INSTALLED) {
            throw new Failure("code.install." + Words.of(source.language()));
        }
        // A compiler that is too old for a standard names no line.
        throw failures.stream()
                .map(failure -> CompileError.of(source, failure))
                .filter(error -> error.line() > 0)
                .findFirst()
                .orElseGet(() -> CompileError.of(source, failures.get(0)));
    }

    private Exit compile(Progress progress) {
        recipe.tracers().forEach(name -> workshop.write(name, Assets.text("tracers/" + name)));
        workshop.write(recipe.file(), copy.text());
        workshop.write(
                Recipe.PROBES,
                probes().stream()
                        .map(probe -> Stream.concat(
                                        Stream.of(Integer.toString(probe.line())), probe.expressions().stream())
                                .collect(joining("\t", "", "\n")))
                        .collect(joining()));
        return workshop.run(recipe.build(), recipe.tool(), SECONDS_TO_BUILD, progress);
    }

    public List<Probe> probes() {
        return copy.probes();
    }

    /** The name by which a stack trace knows the source. */
    public String fileName() {
        return recipe.file();
    }

    public Exit run(String input, int seconds, Progress progress) {
        workshop.remove("calls-*.log");
        workshop.write(Copy.INPUT, input);
        return workshop.run(recipe.run(), recipe.tool(), seconds, progress);
    }

    /** The log that the last run has left for a probe. It is absent if that function was never called. */
    public java.nio.file.Path logOf(int probe) {
        return workshop.file("calls-" + probe + ".log");
    }
}

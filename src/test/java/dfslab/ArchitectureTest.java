package dfslab;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dfslab.work.Clock;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dfslab");
    private static final String[] PUZZLES = {"dfslab.puzzle.lock..", "dfslab.puzzle.cycles..", "dfslab.puzzle.cut.."};

    private static void onlyUserOf(String user, String reason, String... libraries) {
        noClasses()
                .that()
                .resideOutsideOfPackage(user)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(libraries)
                .because(reason)
                .check(CODE);
    }

    @Test
    void eachLibraryHasOneUser() {
        onlyUserOf(
                "dfslab.ui..",
                "commands without a window must not load JavaFX",
                "javafx..",
                "org.controlsfx..",
                "atlantafx..");
        onlyUserOf("dfslab.export..", "AWT is only for drawing files", "java.awt..", "javax.imageio..");
        onlyUserOf("dfslab.cli..", "one parser serves commands, scenes and lessons", "picocli..");
        onlyUserOf("dfslab.graph..", "the standard puzzles start without JGraphT", "org.jgrapht..");
    }

    @Test
    void theSearchAndThePicturesStandAlone() {
        for (String core : List.of("dfslab.search", "dfslab.picture")) {
            classes()
                    .that()
                    .resideInAPackage(core)
                    .should()
                    .onlyDependOnClassesThat()
                    .resideInAnyPackage(core, "java.lang..", "java.math..", "java.util..", "org.jspecify..", "")
                    .because("they are meant to be read on their own")
                    .check(CODE);
        }
    }

    @Test
    void dataFlowsOneWay() {
        for (String level : List.of("dfslab.(*)..", "dfslab.(*).(*)..", "dfslab.(**)")) {
            slices().matching(level)
                    .should()
                    .beFreeOfCycles()
                    .because("question, search, step, picture and screen build on each other, at every level")
                    .check(CODE);
        }
    }

    @Test
    void puzzlesDoNotKnowEachOther() {
        slices().matching("dfslab.puzzle.(*)..")
                .should()
                .notDependOnEachOther()
                .because("each can be read, or removed, alone")
                .check(CODE);
    }

    @Test
    void sharedCodeNeverAsksWhichPuzzleItHas() {
        noClasses()
                .that()
                .resideOutsideOfPackages(PUZZLES)
                .and()
                .resideOutsideOfPackages("dfslab.ui.puzzles", "dfslab.scene.puzzles")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(PUZZLES)
                .because("a fourth puzzle should need no change to it")
                .check(CODE);
    }

    @Test
    void onlyTheRegistryNamesThePuzzles() {
        classes()
                .that()
                .resideInAnyPackage("dfslab.ui.puzzles", "dfslab.scene.puzzles")
                .should()
                .onlyHaveDependentClassesThat()
                .haveNameMatching("dfslab\\.(app\\.Puzzle|(ui|scene)\\.puzzles\\..*)")
                .because("adding a puzzle is one line there")
                .check(CODE);
    }

    @Test
    void theModelIsHandedItsTimeAndItsThreads() {
        noClasses()
                .that()
                .resideInAnyPackage("dfslab.model..", "dfslab.player..")
                .should()
                .accessField(Clock.class, "SYSTEM")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .dependOnClassesThat()
                .haveNameMatching("java\\.util\\.concurrent\\.(.*Executor.*|CompletableFuture)")
                .because("tests finish its jobs by hand, in any order")
                .check(CODE);
    }
}

package dfslab;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dfslab.engine.search.Interrupts;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dfslab");
    private static final String[] PORTABLE = {"dfslab.engine..", "dfslab.problems..", "dfslab.teach..", "dfslab.web.."};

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
                "dfslab.desktop..",
                "commands without a window must not load JavaFX",
                "javafx..",
                "org.controlsfx..",
                "atlantafx..");
        onlyUserOf("dfslab.io.export..", "AWT is only for drawing files", "java.awt..", "javax.imageio..");

        onlyUserOf("dfslab.engine.graph.layout", "only the planarity test needs JGraphT", "org.jgrapht..");
    }

    @Test
    void theSearchAndThePicturesStandAlone() {
        for (String core : List.of("dfslab.engine.search", "dfslab.engine.picture")) {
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
    void theLayersBuildOnEachOther() {
        noClasses()
                .that()
                .resideInAPackage("dfslab.engine..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("dfslab\\.(?!engine\\.).*")
                .because("the engine can be had without the rest")
                .check(CODE);
        noClasses()
                .that()
                .resideInAnyPackage("dfslab.problems..", "dfslab.teach..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("dfslab\\.(?!engine\\.|problems\\.|teach\\.).*")
                .because("readers and front ends depend on these, and not the reverse")
                .check(CODE);
        noClasses()
                .that()
                .resideInAPackage("dfslab.problems..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dfslab.teach..")
                .because("a problem needs only the engine and the shared boards")
                .check(CODE);
    }

    @Test
    void problemsDoNotKnowEachOther() {
        slices().matching("dfslab.problems.(*)..")
                .should()
                .notDependOnEachOther()
                .ignoreDependency(alwaysTrue(), resideInAnyPackage("dfslab.problems.board", "dfslab.problems.graph"))
                .because("each can be read, or removed, alone")
                .check(CODE);
    }

    @Test
    void onlyTheRegistryNamesAProblem() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dfslab.problems..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("dfslab\\.problems\\.(?!Problems$).*")
                .because("a new problem is one folder, and one line in the registry")
                .check(CODE);
    }

    @Test
    void theEngineTheProblemsAndTheModesNeedNoFilesOrThreads() {
        noClasses()
                .that()
                .resideInAnyPackage(PORTABLE)
                .and()
                .doNotBelongToAnyOf(Interrupts.class)
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.(nio\\.(file|channels)\\..*|io\\.File.*|net\\..*|lang\\.(Thread|Runtime|Process.*)|util\\.concurrent\\.(.*Executor.*|.*Future.*|locks\\..*))")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .because("they also run in a browser, and are handed their files, threads and time")
                .check(CODE);
    }

    @Test
    void theModelOfTheWindowIsHandedItsTimeThreadsAndDialogs() {
        noClasses()
                .that()
                .resideInAPackage("dfslab.desktop.model..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "javafx\\..*|dfslab\\.io\\.system\\..*|java\\.util\\.concurrent\\.(.*Executor.*|CompletableFuture)")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .because("tests run it without a window, and finish its jobs by hand in any order")
                .check(CODE);
    }
}

package dfslab.desktop.model;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.ManualBackground;
import dfslab.RandomQuestions;
import dfslab.Samples;
import dfslab.io.file.AtomicFile;
import dfslab.teach.mode.Tab;
import dfslab.teach.mode.Trying;
import dfslab.teach.scene.Mode;
import dfslab.teach.scene.Scene;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A seeded user whose background jobs finish, fail and are cancelled in any order. */
class RandomJobsTest {
    private static final List<String> SCENES = List.of(
            "lock --size 2x3 --solution 9",
            "lock --size 2x2 --mistake no-minimum",
            "lock --size 2x3 --seen 1-2 --mode try",
            "cycles --graph grid:4x6 --solution 20",
            "cycles --graph cube --mode predict",
            "cycles --graph complete:9 --prefix 1,2,3,4 --step 40",
            "cut --size 4x10 --solution 30",
            "cut --size 4x4 --mistake no-twin",
            "cut --size 4x4 --mode try");

    @Property(tries = 120, seed = "12")
    void nothingStaleIsShownAndTheLastRequestWins(@ForAll long seed) throws IOException {
        Path folder = Files.createTempDirectory(Path.of("target"), "jobs");
        Random random = new Random(seed);
        Bench app = new Bench(folder);
        app.show("lock --size 2x3");
        for (int turn = 0; turn < 40; turn++) {
            if (random.nextBoolean() || app.background.turns().isEmpty()) {
                act(app, random, folder);
            } else {
                end(RandomQuestions.pick(app.background.turns(), random), random);
            }
            app.frame()
                    .value()
                    .ifPresent(count ->
                            assertThat(count).isEqualTo(Samples.count(app.tab().question())));
            assertThat(app.tab()
                            .question()
                            .root()
                            .step(
                                    app.tab()
                                            .search()
                                            .player()
                                            .position()
                                            .step()
                                            .kind(),
                                    app.tab()
                                            .search()
                                            .player()
                                            .position()
                                            .step()
                                            .path()))
                    .as("the player's step belongs to the question")
                    .isPresent();
            if (Status.of(app.workspace) instanceof Status.Working) {
                assertThat(app.background.turns())
                        .as("work behind \"%s\"", app.status())
                        .isNotEmpty();
            }
        }
        Scene last = Samples.scene(RandomQuestions.pick(SCENES, random));
        app.workspace.importer().openScene(Samples.SCENES.write(last));
        while (!app.background.turns().isEmpty()) {
            RandomQuestions.pick(app.background.turns(), random).finish();
            app.frame();
        }
        assertThat(app.tab().question()).isEqualTo(last.question());
        assertThat(Status.of(app.workspace)).isNotInstanceOf(Status.Working.class);
        Scene shown = app.tab().scene();
        app.quit();
        Bench next = new Bench(folder);
        next.rest();
        assertThat(next.tab().scene()).isEqualTo(shown);
    }

    private static void end(ManualBackground.Turn turn, Random random) {
        switch (random.nextInt(5)) {
            case 0 -> turn.fail(new OutOfMemoryError());
            case 1 -> turn.run();
            default -> turn.finish();
        }
    }

    private static void act(Bench app, Random random, Path folder) {
        Tab tab = app.tab();
        switch (random.nextInt(13)) {
            case 0, 1 -> app.workspace.importer().paste(RandomQuestions.pick(SCENES, random));
            case 2 -> app.workspace.tabs().open(Samples.scene(RandomQuestions.pick(SCENES, random)));
            case 3 -> app.select(random.nextInt(3));
            case 4 -> app.workspace.escape();
            case 5 -> tab.undo();
            case 6 -> tab.editor().redo();
            case 7 -> tab.setMode(RandomQuestions.pick(List.of(Mode.values()), random));
            case 8 -> tab.tour().choose(BigInteger.valueOf(1L + random.nextInt(30)));
            case 9 ->
                tab.activity(Trying.class)
                        .filter(Trying::canFinish)
                        .ifPresentOrElse(Trying::finish, () -> tab.playback().move(player -> player.toSolution(true)));
            case 10 -> app.background.fireTimers();
            case 11 ->
                app.workspace
                        .tasks()
                        .save(folder.resolve("note"), progress -> AtomicFile.write(folder.resolve("note"), "text"));
            default -> {
                if (Status.of(app.workspace) instanceof Status.Stopped stopped) {
                    stopped.resume().run();
                }
            }
        }
    }
}

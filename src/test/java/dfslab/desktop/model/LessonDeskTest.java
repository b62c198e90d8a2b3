package dfslab.desktop.model;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.teach.scene.Lesson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LessonDeskTest {
    private static final String TEXT = "dfs-lab lesson 1\ntitle: First\n\n## One\nText.\nscene: cut --size 4x4\n";

    @TempDir
    Path folder;

    private Bench app;
    private Path file;

    @BeforeEach
    void launch() throws IOException {
        app = new Bench(folder);
        file = Files.writeString(folder.resolve("first.lesson"), TEXT);
    }

    private void open(Path lesson) {
        app.workspace.importer().open(lesson, true);
        app.rest();
    }

    @Test
    void savingDoesNotOverwriteWhatAnEditorHasChanged() throws IOException {
        open(file);
        app.lessons().rename("Mine");
        Files.writeString(file, TEXT.replace("Text.", "Edited outside."));
        app.lessons().save();
        app.rest();
        assertThat(app.asked).startsWith("Another program has changed first.lesson");
        app.picked = folder.resolve("copy.lesson");
        app.reply("Save under another name");
        app.rest();
        assertThat(file).content().contains("First", "Edited outside.");
        assertThat(app.picked).content().contains("Mine");
        assertThat(app.lessons().hasUnsavedChanges()).isFalse();
    }

    @Test
    void savesInQuickSuccessionLandInOrderAndRaiseNoConflict() {
        open(file);
        for (String title : List.of("Second", "Third")) {
            app.lessons().rename(title);
            app.lessons().save();
        }
        assertThat(app.background.turns()).hasSize(1);
        app.rest();
        assertThat(app.asked).isEmpty();
        assertThat(file).content().contains("title: Third");
    }

    @Test
    void aSaveThatEndsLateBelongsToItsOwnLesson() {
        open(file);
        app.lessons().rename("Mine");
        app.lessons().close();
        app.reply("Save");
        app.lessons().openShipped("cut");
        app.reply("Discard");
        app.rest();
        assertThat(app.lessons().lesson())
                .contains(
                        Lesson.shipped("cut", app.workspace.preferences().look().language()));
        assertThat(app.lessons().hasUnsavedChanges()).isFalse();
        app.picked = folder.resolve("other.lesson");
        app.lessons().save();
        app.rest();
        assertThat(file).content().contains("title: Mine");
        assertThat(app.picked).exists();
    }

    @ParameterizedTest
    @CsvSource({"Into a new lesson, My lesson, 1", "Into my copy, Mazes, 11"})
    void aPageGoesIntoAShippedLessonOnlyIfTheTeacherSaysSo(String reply, String title, int pages) {
        app.lessons().openShipped("maze");
        app.show("lock --seen 1-2");
        app.lessons().addPage();
        assertThat(app.lessons().hasUnsavedChanges()).isFalse();
        app.reply(reply);
        assertThat(app.lessons().page().orElseThrow().scene()).isEqualTo("lock --seen 1-2");
        assertThat(app.lessons().lesson().orElseThrow().title()).isEqualTo(title);
        app.lessons().addPage();
        assertThat(app.asked).isEmpty();
        assertThat(app.lessons().lesson().orElseThrow().pages()).hasSize(pages + 1);
    }

    @Test
    void aNewLessonBeginsWithTheViewOnceTheOpenOneIsSaved() {
        open(file);
        app.lessons().rename("Mine");
        app.show("lock --seen 1-2");
        app.lessons().newLesson();
        app.reply("Save");
        app.rest();
        assertThat(file).content().contains("title: Mine").doesNotContain("1-2");
        assertThat(app.lessons().lesson().orElseThrow().pages())
                .map(Lesson.Page::scene)
                .containsExactly("lock --seen 1-2");
        assertThat(app.lessons().isEditing()).isTrue();
    }

    @Test
    void theEditorTurnsAPagesInvitationOnAndOff() {
        app.show("maze");
        app.lessons().newLesson();
        app.lessons().setInvites(true);
        app.lessons().useView();
        assertThat(app.lessons().page().orElseThrow().scene()).isEqualTo("maze --invite");
        assertThat(app.lessons().invites()).isTrue();
        String named = "cycles --file \"a --invite b.txt\"";
        app.lessons().editPage(page -> new Lesson.Page("", "", named + " --invite --until 3"));
        app.lessons().setInvites(false);
        assertThat(app.lessons().page().orElseThrow().scene()).isEqualTo(named + " --until 3");
        assertThat(app.lessons().invites()).isFalse();
    }

    @Test
    void closingALessonBringsTheUsersOwnViewsBack() {
        String own = "cycles --edges 1-2,1-3,2-3 --prune dead-end --at enter:1,2 --show code";
        app.show("lock --seen 1-2");
        app.show(own);
        app.lessons().openShipped("backtracking");
        for (int page = 0; app.lessons().hasPage(page); page++) {
            app.lessons().turnTo(page);
            app.rest();
            app.autosave();
        }
        Bench afterAKill = new Bench(folder);
        app.lessons().turnTo(0);
        app.lessons().close();
        for (Bench each : List.of(app, afterAKill)) {
            each.rest();
            assertThat(each.line()).isEqualTo(own);
            each.select(0);
            each.rest();
            assertThat(each.line()).isEqualTo("lock --seen 1-2");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Open it", "Delete the draft"})
    void aDraftIsOfferedAfterAKillButNotWhileItsAppRuns(String reply) throws IOException {
        open(file);
        app.lessons().rename("未保存");
        app.autosave();
        assertThat(launchAndAsk(folder).asked).isEmpty();
        // What a kill leaves: the files, with no lock on them.
        Path later = Files.createDirectories(folder.resolve("later/drafts"));
        for (java.io.File left : folder.resolve("drafts").toFile().listFiles()) {
            Files.copy(left.toPath(), later.resolve(left.getName()));
        }
        Bench next = launchAndAsk(later.getParent());
        assertThat(next.asked).contains("未保存");
        next.reply(reply);
        next.lessons().save();
        next.rest();
        next.autosave();
        assertThat(Files.readString(file).contains("未保存")).isEqualTo(reply.equals("Open it"));
        assertThat(later).isEmptyDirectory();
    }

    @Test
    void aLessonThatIsGivenUpOnQuittingLeavesNoDraft() {
        app.lessons().addPage();
        app.autosave();
        app.workspace.askToQuit(app::quit);
        app.reply("Discard");
        assertThat(folder.resolve("drafts")).isEmptyDirectory();
    }

    @Test
    void undoAfterALessonGoesBackThroughTheUsersOwnChanges() {
        app.show("cut --size 6x4");
        app.show("cut --size 8x4");
        open(file);
        app.lessons().close();
        app.rest();
        app.tab().undo();
        assertThat(app.line()).isEqualTo("cut --size 6x4");
    }

    @Test
    void aPageWithTextIsRemovedOnlyAfterAsking() {
        open(file);
        app.lessons().addPage();
        app.lessons().removePage();
        assertThat(app.lessons().hasPage(1)).isTrue();
        app.reply("Remove");
        assertThat(app.lessons().hasPage(1)).isFalse();
    }

    private static Bench launchAndAsk(Path in) {
        Bench launched = new Bench(in);
        launched.workspace.offerDraft();
        launched.rest();
        return launched;
    }
}

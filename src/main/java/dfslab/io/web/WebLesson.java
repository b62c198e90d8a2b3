package dfslab.io.web;

import dfslab.engine.listing.CodeLanguage;
import dfslab.engine.option.TextFiles;
import dfslab.engine.question.Question;
import dfslab.engine.search.Progress;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Language;
import dfslab.engine.text.Message;
import dfslab.engine.text.RichText;
import dfslab.teach.scene.Lesson;
import dfslab.teach.scene.LessonFormat;
import dfslab.teach.scene.Mode;
import dfslab.teach.scene.Scene;
import dfslab.teach.scene.SceneFormat;
import dfslab.web.markup.Html;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A lesson, one scene or the whole course, as a single HTML file that works offline. */
public record WebLesson(SceneFormat format, Language language, CodeLanguage code) {
    /** The file of a lesson. The page has no files, so each scene gets what it would read from one. */
    public byte[] of(Lesson lesson, TextFiles files, Progress progress) {
        Document document = new Document(language);
        List<Lesson.Page> live = new ArrayList<>();
        Html still = still(document, "", lesson, files, live::add, progress);
        return document.liveBytes(
                lesson.title().isEmpty() ? lesson.pages().get(0).title() : lesson.title(),
                still,
                code,
                LessonFormat.write(new Lesson(lesson.title(), live)));
    }

    public byte[] of(Scene scene, Progress progress) {
        Question question = scene.question();
        Lesson.Page page = new Lesson.Page(
                language.say(question.title()),
                RichText.escaped(language.say(question.prompt())),
                format.write(scene.staged(
                        staging -> staging.withInvitation(staging.invites() || scene.mode() == Mode.EXPLORE))));
        return of(new Lesson("", List.of(page)), TextFiles.NONE, progress);
    }

    /** The file with every problem and the shipped lessons. */
    public byte[] ofAll(Progress progress) {
        Document document = new Document(language);
        Html lessons = Html.all(Lesson.SHIPPED.stream()
                .map(name ->
                        still(document, name, Lesson.shipped(name, language), TextFiles.NONE, page -> {}, progress)));
        return document.liveBytes(language.say("app.name"), lessons, code, "");
    }

    /** @param written hears of each page, with a scene that stands alone */
    private Html still(
            Document document,
            String name,
            Lesson lesson,
            TextFiles files,
            Consumer<Lesson.Page> written,
            Progress progress) {
        List<Html> parts = new ArrayList<>(List.of(
                Html.when(!lesson.title().isEmpty(), () -> Html.tag("h1").of(lesson.title()))));
        int pages = lesson.pages().size();
        for (int index = 0; index < pages; index++) {
            Lesson.Page page = lesson.pages().get(index);
            double done = (double) index / pages;
            progress.report(done);
            try {
                Scene scene = format.parse(page.scene(), files);
                parts.add(new StillPage(document, scene, progress.showing(part -> done))
                        .html(page, pages == 1 ? "" : document.say("lesson.place", index + 1, pages), code));
                written.accept(new Lesson.Page(page.title(), page.text(), format.write(scene)));
            } catch (BadInput e) {
                throw pages == 1 ? e : BadInput.rewording(e, Message.of("web.page", index + 1, e.message()));
            }
        }
        return Html.tag("article").with("id", "lesson-" + name).of(Html.all(parts.stream()));
    }
}

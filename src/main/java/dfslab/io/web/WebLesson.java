package dfslab.io.web;

import dfslab.engine.listing.CodeLanguage;
import dfslab.engine.question.Question;
import dfslab.engine.search.Progress;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Language;
import dfslab.engine.text.Message;
import dfslab.engine.text.RichText;
import dfslab.teach.scene.Lesson;
import dfslab.teach.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A lesson, or one scene, as a single HTML file that works offline. */
public record WebLesson(Language language, CodeLanguage code) {
    /** The file of a lesson, whose scene lines the function reads. */
    public byte[] of(Lesson lesson, Function<String, Scene> scenes, Progress progress) {
        Document document = new Document(language);
        List<Html> parts = new ArrayList<>(List.of(
                lesson.title().isEmpty()
                        ? Html.NOTHING
                        : Html.all(
                                Html.tag("h1").of(lesson.title()),
                                Html.tag("p.stretch.muted").of(document.say("web.how")))));
        int pages = lesson.pages().size();
        for (int index = 0; index < pages; index++) {
            Lesson.Page page = lesson.pages().get(index);
            double done = (double) index / pages;
            try {
                parts.add(new WebPage(
                                document, scenes.apply(page.scene()), language, code, progress.showing(part -> done))
                        .html(lesson.title(), page, pages == 1 ? "" : document.say("lesson.place", index + 1, pages)));
            } catch (BadInput e) {
                throw pages == 1 ? e : BadInput.rewording(e, Message.of("web.page", index + 1, e.message()));
            }
        }
        return document.bytes(
                lesson.title().isEmpty() ? lesson.pages().get(0).title() : lesson.title(),
                Html.all(parts.stream()),
                true);
    }

    public byte[] of(Scene scene, Progress progress) {
        Question question = scene.question();
        Lesson.Page page =
                new Lesson.Page(language.say(question.title()), RichText.escaped(language.say(question.prompt())), "");
        return of(new Lesson("", List.of(page)), line -> scene, progress);
    }
}

package dfslab.desktop.export;

import dfslab.desktop.kit.Choice;
import dfslab.desktop.kit.Fonts;
import dfslab.desktop.kit.Kit;
import dfslab.desktop.model.ExportPlan;
import dfslab.desktop.model.ExportSource;
import dfslab.desktop.model.store.Settings;
import dfslab.engine.option.Arguments;
import dfslab.engine.picture.Theme;
import dfslab.engine.search.Coverage;
import dfslab.engine.search.Position;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Message;
import dfslab.engine.text.Numbers;
import dfslab.engine.text.Words;
import dfslab.io.export.Format;
import dfslab.io.export.RenderOptions;
import dfslab.teach.figure.Composer;
import dfslab.teach.figure.Figure;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;

/** The export dialog's controls. They begin as they were last used. */
final class ExportForm {

    /** The range that is offered where all the results are too many, or their number is not known. */
    private static final long SOME_RESULTS = 500;

    private static final long MOST_LINES_UNASKED = 1_000_000;

    private final Kit kit;
    private final Settings settings;
    private final ExportSource source;
    private final Runnable changed;
    private final Choice<ExportPlan.Subject> subject;
    private final Choice<Figure> figure;
    private final Choice<Format> format;
    private final Choice<Theme> theme;
    private final TextField number = new TextField();
    private final TextField from = new TextField();
    private final TextField to = new TextField();
    private final TextField width = new TextField();
    private final TextField delay = new TextField();
    private final TextField caption = new TextField();
    private final CheckBox transparent;
    private final CheckBox captioned;
    private final CheckBox notes;
    private final Map<Node, Predicate<ExportPlan.Subject>> rows = new LinkedHashMap<>();
    private boolean filling;

    ExportForm(Kit kit, Settings settings, ExportSource source, Runnable changed) {
        this.kit = kit;
        this.settings = settings;
        this.source = source;
        this.changed = changed;
        subject = new Choice<>(each -> kit.say("export.subject." + Words.of(each)), this::fill);
        figure = new Choice<>(each -> kit.say("export.figure." + Words.of(each)), each -> changed.run());
        format = new Choice<>(each -> kit.say("export.format." + Words.of(each)), each -> changed.run());
        theme = new Choice<>(each -> kit.say("export.theme." + Words.of(each)), each -> changed.run());
        transparent = Kit.named(new CheckBox(kit.say("export.transparent")), "export-transparent");
        captioned = Kit.named(new CheckBox(kit.say("export.captioned")), "export-captioned");
        notes = Kit.named(new CheckBox(kit.say("export.notes")), "export-notes");
        notes.setSelected(settings.get("export.notes", true));
        theme.show(
                List.of(Theme.values()), settings.get("export.theme", kit.look().theme()));
        transparent.setSelected(settings.get("export.transparent", false));
        captioned.setSelected(settings.get("export.captioned", true));
        caption.setId("export-caption");
        caption.setText(source.caption());
        caption.setAccessibleText(captioned.getText());
        caption.disableProperty().bind(captioned.selectedProperty().not());
        Fonts.follow(caption, caption.textProperty());
        number.textProperty().bindBidirectional(from.textProperty());
        addRows();
        Stream.of(from, to, width, delay, caption)
                .forEach(field -> field.textProperty().subscribe(this::edited));
        Stream.of(transparent, captioned, notes)
                .forEach(box -> box.selectedProperty().subscribe(this::edited));
    }

    private void addRows() {
        Predicate<ExportPlan.Subject> pictures = each -> each != ExportPlan.Subject.RESULTS;
        HBox widths = kit.row(8, Kit.spacer());
        for (int times : List.of(1, 2, 4)) {
            Button button = Kit.whole(Kit.styled(new Button(times + "×"), "small"));
            button.setOnAction(event -> width.setText(Integer.toString(times * ExportSource.BOARD_WIDTH)));
            widths.getChildren().add(button);
        }
        rows.put(kit.field("export.what", subject), each -> true);
        rows.put(
                kit.field("export.shows", figure),
                each -> each.figuresFor(source).size() > 1);
        Predicate<ExportPlan.Subject> ranges = each -> each.hasRange(source);
        rows.put(
                kit.field("export.number", number),
                each -> each == ExportPlan.Subject.SOLUTION && source.search().hasSolutions());
        rows.put(kit.field("export.from", from), ranges);
        rows.put(kit.field("export.to", to), ranges);
        rows.put(kit.field("export.as", format), each -> true);
        rows.put(kit.field("export.width", width), pictures);
        rows.put(widths, pictures);
        rows.put(kit.field("export.delay", delay), ExportPlan.Subject::moves);
        rows.put(kit.field("export.colours", theme), pictures);
        rows.put(transparent, pictures);
        rows.put(notes, pictures.and(any -> !source.still().board().notes().isEmpty()));
        rows.put(captioned, pictures);
        rows.put(caption, pictures);
    }

    Node open() {
        List<ExportPlan.Subject> offered = ExportPlan.Subject.offeredFor(source);
        ExportPlan.Subject last = among(offered, settings.get("export.subject", ExportPlan.Subject.VIEW));
        subject.show(offered, last);
        fill(last);
        return kit.column(8, rows.keySet().toArray(Node[]::new));
    }

    private void edited() {
        if (!filling) {
            changed.run();
        }
    }

    private void fill(ExportPlan.Subject chosen) {
        filling = true;
        String key = keyOf(chosen);
        rows.forEach((row, applies) -> Kit.show(row, applies.test(chosen)));
        figure.show(
                chosen.figuresFor(source),
                among(
                        chosen.figuresFor(source),
                        source.onShow().orElseGet(() -> settings.get(key + "figure", Figure.BOARD))));
        format.show(
                chosen.formatsFor(source), among(chosen.formatsFor(source), settings.get(key + "format", Format.PNG)));
        width.setText(Integer.toString(settings.get(
                key + "width",
                RenderOptions.NARROWEST,
                RenderOptions.WIDEST,
                chosen.moves() ? 800 : chosen == ExportPlan.Subject.SHEET ? 1920 : 2 * ExportSource.BOARD_WIDTH)));
        delay.setText(Integer.toString(settings.get(
                key + "delay",
                RenderOptions.SHORTEST_DELAY,
                RenderOptions.LONGEST_DELAY,
                chosen == ExportPlan.Subject.STEPS ? RenderOptions.STEP_DELAY : RenderOptions.DRAWING_DELAY)));
        Position here = source.position();
        Arguments.Range steps = source.usualSteps();
        long first = chosen == ExportPlan.Subject.STEPS ? steps.first() : 1;
        long results = Math.max(
                1,
                source.count()
                        .map(count ->
                                count.min(BigInteger.valueOf(Numbers.LARGEST)).longValue())
                        .orElse(
                                source.tree().coverage() instanceof Coverage.Whole whole
                                        ? whole.total().solutions()
                                        : SOME_RESULTS));
        from.setText(
                chosen == ExportPlan.Subject.SOLUTION
                        ? here.found().max(BigInteger.ONE).toString()
                        : Long.toString(first));
        to.setText(Long.toString(
                chosen == ExportPlan.Subject.STEPS
                        ? steps.last()
                        : results > (chosen == ExportPlan.Subject.SHEET ? Composer.MOST_PER_SHEET : MOST_LINES_UNASKED)
                                ? SOME_RESULTS
                                : results));
        filling = false;
        changed.run();
    }

    private static <T> T among(List<T> allowed, T wanted) {
        return allowed.contains(wanted) ? wanted : allowed.get(0);
    }

    private static String keyOf(ExportPlan.Subject subject) {
        return "export." + Words.of(subject) + ".";
    }

    /** @throws BadInput if a field holds no number within its range */
    ExportPlan plan() {
        ExportPlan.Subject chosen = subject.getValue();
        BigInteger first = Numbers.ordinal(from.getText().replace(",", ""), Message.of("export.from"));
        BigInteger last = to.getParent().isVisible()
                ? Numbers.ordinal(to.getText().replace(",", ""), Message.of("export.to"))
                : first;
        if (last.compareTo(first) < 0) {
            throw new BadInput("export.backwards", first, last);
        }
        RenderOptions options = new RenderOptions(
                (int) Numbers.within(
                        width.getText(), RenderOptions.NARROWEST, RenderOptions.WIDEST, Message.of("export.width")),
                theme.getValue(),
                transparent.isSelected(),
                (int) Numbers.within(
                        delay.getText(),
                        RenderOptions.SHORTEST_DELAY,
                        RenderOptions.LONGEST_DELAY,
                        Message.of("export.delay")));
        return new ExportPlan(
                chosen,
                figure.getValue(),
                format.getValue(),
                options,
                Optional.of(caption.getText()).filter(text -> captioned.isSelected()),
                notes.isSelected(),
                first,
                last);
    }

    void remember(ExportPlan plan) {
        String key = keyOf(plan.subject());
        Map.of(
                        "export.subject",
                        plan.subject(),
                        "export.notes",
                        plan.showsNotes(),
                        "export.theme",
                        plan.options().theme(),
                        "export.transparent",
                        plan.options().transparent(),
                        "export.captioned",
                        plan.caption().isPresent(),
                        key + "figure",
                        plan.figure(),
                        key + "format",
                        plan.format(),
                        key + "width",
                        plan.options().width(),
                        key + "delay",
                        plan.options().delay())
                .forEach(settings::set);
    }
}

package dfslab.desktop.export;

import dfslab.desktop.dialog.Prompts;
import dfslab.desktop.kit.Clipboards;
import dfslab.desktop.kit.Kit;
import dfslab.desktop.model.ExportPlan;
import dfslab.desktop.model.ExportSource;
import dfslab.desktop.model.Workspace;
import dfslab.engine.picture.Box;
import dfslab.engine.picture.Picture;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Failure;
import dfslab.engine.text.Message;
import dfslab.engine.text.Words;
import dfslab.engine.work.Slot;
import dfslab.io.export.Pixels;
import dfslab.teach.figure.Storyboard;
import javafx.animation.PauseTransition;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Exports anything that a tab shows. Its preview is made by the painter that makes the files. */
public final class ExportDialog {
    private static final double PREVIEW_WIDTH = 480;
    private static final double PREVIEW_HEIGHT = 400;
    private static final int PREVIEW_LINES = 20;

    private record Preview(Image image, Storyboard storyboard, int frame, int height) {}

    private final Kit kit;
    private final Workspace workspace;
    private final ExportSource source;
    private final ExportForm form;
    private final ImageView image = Kit.named(new ImageView(), "export-preview");
    private final Label lines;
    private final Label note;
    private final PauseTransition nextFrame = new PauseTransition();
    private final Dialog<ButtonType> dialog;
    private final Button save;
    private final Button copy;
    private final Slot previewing;

    public ExportDialog(Kit kit, Workspace workspace, Node owner) {
        previewing = workspace.newSlot();
        this.kit = kit;
        this.workspace = workspace;
        source = ExportSource.of(workspace);
        form = new ExportForm(kit, workspace.preferences().settings(), source, this::preview);
        lines = Kit.named(kit.label("", "mono", "small"), "export-lines");
        note = Kit.named(kit.paragraph("", "muted"), "export-note");
        note.setMinHeight(kit.px(40));
        note.setPrefWidth(kit.px(PREVIEW_WIDTH));
        StackPane frame = Kit.styled(new StackPane(image, lines), "preview");
        frame.setMinSize(kit.px(PREVIEW_WIDTH + 2), kit.px(PREVIEW_HEIGHT + 2));
        frame.setPrefSize(frame.getMinWidth(), frame.getMinHeight());
        StackPane.setAlignment(lines, Pos.TOP_LEFT);
        VBox controls = new VBox();
        controls.setPrefWidth(kit.px(310));
        dialog = Prompts.dialog(
                kit,
                owner,
                kit.say("export.title"),
                new HBox(kit.px(16), kit.column(8, frame, note), controls),
                "dialog.cancel");
        copy = Prompts.button(dialog, "export-copy", kit.say("export.copy"), ButtonBar.ButtonData.OTHER, this::copy);
        save = Prompts.button(dialog, "export-save", kit.say("export.save"), ButtonBar.ButtonData.OK_DONE, this::save);
        Prompts.whenHidden(dialog, this::stopPreview);
        controls.getChildren().add(form.open());
    }

    public void show() {
        dialog.show();
    }

    private void stopPreview() {
        nextFrame.stop();
        previewing.cancel();
    }

    private void preview() {
        stopPreview();
        try {
            ExportPlan plan = form.plan();
            form.remember(plan);
            save.setDisable(false);
            copy.setDisable(plan.subject().moves() || plan.format().holdsResults());
            if (plan.format().holdsResults()) {
                previewing.start(
                        progress -> plan.firstLines(source, PREVIEW_LINES, progress),
                        text -> show(null, text, Message.of("export.first-lines")),
                        this::refuse);
            } else {
                previewing.start(
                        progress -> render(plan, plan.storyboard(source, progress), 0),
                        preview -> show(plan, preview),
                        this::refuse);
            }
        } catch (BadInput e) {
            refuse(e);
        }
    }

    private Preview render(ExportPlan plan, Storyboard storyboard, int frame) {
        Picture picture = storyboard.pictures().apply(frame);
        int width =
                (int) (picture.width() * picture.scaleIn(new Box(0, 0, kit.px(PREVIEW_WIDTH), kit.px(PREVIEW_HEIGHT))));
        return new Preview(
                Clipboards.imageOf(Pixels.of(picture, plan.options().withWidth(width))),
                storyboard,
                frame,
                plan.options().heightOf(picture));
    }

    private void show(ExportPlan plan, Preview preview) {
        int frames = preview.storyboard().length();
        show(
                preview.image(),
                "",
                Message.of(
                        frames > 1 ? "export.size-frames" : "export.size",
                        plan.options().width(),
                        preview.height(),
                        frames));
        if (frames > 1 && kit.look().animated()) {
            nextFrame.setDuration(javafx.util.Duration.millis(plan.options().delay()));
            nextFrame.setOnFinished(event -> previewing.start(
                    progress -> render(plan, preview.storyboard(), (preview.frame() + 1) % frames),
                    next -> show(plan, next),
                    this::refuse));
            nextFrame.playFromStart();
        }
    }

    private void show(@Nullable Image picture, String text, Message about) {
        image.setImage(picture);
        lines.setText(text);
        note.setText(kit.say(about));
        note.getStyleClass().remove("problem");
    }

    private void refuse(Failure failure) {
        show(null, "", failure.message());
        note.getStyleClass().add("problem");
        save.setDisable(true);
        copy.setDisable(true);
    }

    private void copy() {
        ExportPlan plan = form.plan();
        dialog.close();
        Clipboards.putLater(
                workspace,
                progress ->
                        Pixels.of(plan.storyboard(source, progress).pictures().apply(0), plan.options()));
    }

    private void save() {
        ExportPlan plan = form.plan();
        workspace
                .dialogs()
                .fileToSave(
                        Message.of("export.title"),
                        source.name() + "-" + Words.of(plan.subject()),
                        plan.format().extension(),
                        file -> {
                            dialog.close();
                            plan.save(source, file, workspace.tasks(), workspace.dialogs());
                        });
    }
}

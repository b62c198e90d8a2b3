package dfslab.desktop.model;

import dfslab.teach.mode.Clicker;
import dfslab.teach.mode.Tab;
import dfslab.teach.scene.PaneId;

/** The window's open lesson, as a clicker sees it. */
record LessonPages(Workspace workspace) implements Clicker.Pages {
    @Override
    public Tab tab() {
        return workspace.tab();
    }

    @Override
    public boolean exist() {
        return workspace.lessons().lesson().isPresent();
    }

    @Override
    public long turns() {
        return workspace.lessons().turns();
    }

    @Override
    public boolean isTurning() {
        return workspace.importer().isReading();
    }

    @Override
    public void turn(int by) {
        workspace.lessons().turnTo(workspace.lessons().pageIndex() + by);
    }

    @Override
    public boolean showsImages() {
        return workspace.shows(PaneId.IMAGES);
    }
}

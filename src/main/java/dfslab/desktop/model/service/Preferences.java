package dfslab.desktop.model.service;

import dfslab.desktop.model.store.Settings;
import dfslab.engine.listing.CodeLanguage;
import java.util.function.UnaryOperator;

/** The user's choices that hold for the whole window. */
public final class Preferences {
    private final Settings settings;
    private final Runnable changed;
    private Look look;
    private CodeLanguage code;

    public Preferences(Settings settings, Runnable changed) {
        this.settings = settings;
        this.changed = changed;
        look = Look.from(settings);
        code = settings.get("code", CodeLanguage.JAVA);
    }

    public Settings settings() {
        return settings;
    }

    public Look look() {
        return look;
    }

    public void changeLook(UnaryOperator<Look> change) {
        look = change.apply(look);
        look.store(settings);
        changed.run();
    }

    public CodeLanguage code() {
        return code;
    }

    public void setCode(CodeLanguage language) {
        code = language;
        settings.set("code", language);
        changed.run();
    }
}

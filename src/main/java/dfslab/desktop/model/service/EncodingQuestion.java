package dfslab.desktop.model.service;

import dfslab.engine.text.Failure;
import dfslab.engine.text.Message;
import dfslab.io.file.Decoded;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.Consumer;

/** The window's {@code --encoding}: it asks how to read a file whose encoding is in doubt. */
public final class EncodingQuestion {
    private EncodingQuestion() {}

    /** Asks if that is why reading has failed, and says whether it has asked. */
    public static boolean ask(Failure failure, Dialogs dialogs, Consumer<Charset> readAgain) {
        if (!(failure instanceof Decoded.Doubt doubt) || doubt.isBinary()) {
            return false;
        }
        dialogs.choose(
                failure.message().then(Message.of("encoding.which")),
                List.of(
                        new Dialogs.Reply("encoding.chinese", () -> readAgain.accept(Decoded.CHINESE)),
                        new Dialogs.Reply("encoding.western", () -> readAgain.accept(Decoded.WESTERN))));
        return true;
    }
}

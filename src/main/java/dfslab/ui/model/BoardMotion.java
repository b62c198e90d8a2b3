package dfslab.ui.model;

import dfslab.picture.Picture;
import dfslab.player.Clock;
import java.util.Optional;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/** The animation that the board is playing, if any. */
final class BoardMotion {
    private record Playing(DoubleFunction<Picture> frames, double start, double seconds, double hold) {}

    private @Nullable Playing playing;

    /** @param hold how long the last frame stays, in seconds */
    void play(DoubleFunction<Picture> frames, double seconds, double hold) {
        playing = new Playing(frames, Clock.SYSTEM.now(), seconds, hold);
    }

    void hold(double seconds) {
        if (playing != null) {
            playing = new Playing(playing.frames(), playing.start(), playing.seconds(), seconds);
        }
    }

    void stop() {
        playing = null;
    }

    boolean isPlaying() {
        return playing != null;
    }

    /** Ends an animation whose time is up, and says whether it did. */
    boolean expire(double now) {
        boolean over = playing != null && now >= playing.start() + playing.seconds() + playing.hold();
        if (over) {
            stop();
        }
        return over;
    }

    Optional<Picture> frame() {
        return Optional.ofNullable(playing)
                .map(it -> it.frames()
                        .apply(it.seconds() == 0 ? 1 : Math.min(1, (Clock.SYSTEM.now() - it.start()) / it.seconds())));
    }
}

package dfslab.mycode.calls;

import dfslab.engine.search.Progress;
import dfslab.engine.text.Failure;
import dfslab.mycode.source.Probe;
import dfslab.mycode.tracer.Tracer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ReadableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** The calls of one function, as a tracer has written them. {@link Tracer} gives the format. */
public record CallLog(Path file, Probe probe, int cases) {
    /** A search makes at most one call from one place for each dot and length. More would also choke the tree. */
    private static final int MOST_SIBLINGS_PER_CASE = 200;

    private static final int BUFFER = 1 << 16;

    /** Why a log ends. */
    public enum End {
        /** The program made no more calls. */
        WHOLE,
        FULL,
        DEEP,
        /** The function is called over and over from one place, as in an endless loop or for a flood over the cells. */
        WIDE
    }

    interface Listener {
        /**
         * Hears of a call.
         *
         * @param depth how many calls are under way before it
         * @param values two for each expression, in an array that is used again
         */
        void enter(int depth, int line, byte[] values);

        default void leave(boolean thrown) {}
    }

    /** A program can overwrite its log as it can any memory, so the reading ends at the first byte that makes no sense. */
    End read(Listener listener, Progress progress) {
        byte[] values = new byte[probe.width()];
        ByteBuffer bytes = ByteBuffer.allocate(BUFFER).flip();
        int depth = 0;
        int calls = 0;
        int[] siblings = new int[Tracer.DEEPEST + 1];
        try (ReadableByteChannel in = Files.newByteChannel(file)) {
            while (true) {
                if (bytes.remaining() < Tracer.HEAD + values.length) {
                    progress.report(Progress.UNKNOWN);
                    in.read(bytes.compact());
                    bytes.flip();
                }
                byte event = bytes.hasRemaining() ? bytes.get() : 0;
                boolean fits = depth < Tracer.DEEPEST
                        && calls < Tracer.MOST_CALLS
                        && bytes.remaining() >= Tracer.HEAD - 1 + values.length;
                if (event == Tracer.ENTER && fits) {
                    if (++siblings[depth] > MOST_SIBLINGS_PER_CASE * (depth == 0 ? (long) cases : 1)) {
                        return End.WIDE;
                    }
                    siblings[depth + 1] = 0;
                    int line = bytes.getChar();
                    bytes.get(values);
                    listener.enter(depth, line > 0 ? line : depth > 0 ? probe.innerCall() : probe.outerCall(), values);
                    depth++;
                    calls++;
                } else if ((event == Tracer.LEAVE || event == Tracer.THROWN) && depth > 0) {
                    listener.leave(event == Tracer.THROWN);
                    depth--;
                } else {
                    return event == Tracer.FULL ? End.FULL : event == Tracer.DEEP ? End.DEEP : End.WHOLE;
                }
            }
        } catch (IOException e) {
            throw new Failure("code.trouble", String.valueOf(e.getMessage()));
        }
    }
}

package dfslab.mycode.tracer;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.Deque;
import java.util.List;
import java.util.Timer;
import java.util.TimerTask;

/**
 * Records the calls of a Java program. It is compiled by the user's JDK, so it keeps to Java 8 and needs no library.
 *
 * <p>The tracers of all languages write one log for each function, {@code calls-N.log}, as a mapped file that outlasts a crash. A
 * call is {@link #ENTER}, the calling line in two bytes, and two bytes for each expression: its number, and the number before that
 * if it is a pair. Any other event is one byte, and a zero ends the log.
 */
@SuppressWarnings("PatternMatchingInstanceof") // Java 8 has none.
public final class Tracer {
    public static final byte ENTER = 1;
    public static final byte LEAVE = 2;

    /** A call is left by an exception. */
    public static final byte THROWN = 3;

    /** The recording stops at {@link #MOST_CALLS}. */
    public static final byte FULL = 4;

    /** The recording stops at {@link #DEEPEST}. */
    public static final byte DEEP = 5;

    /** In place of what is no number, or does not fit in a byte. */
    public static final byte NONE = Byte.MIN_VALUE;

    public static final int HEAD = 3;
    public static final int MOST_CALLS = 5_000_000;
    public static final int DEEPEST = 200;
    public static final int MOST_ROUTINES = 16;

    private static final Tracer[] LOGS = new Tracer[MOST_ROUTINES];
    private static final ByteBuffer VALUES = ByteBuffer.allocate(64);
    private static final boolean RECORDS = "1".equals(System.getenv("DFSLAB_RECORDS"));
    private static int line;
    private static boolean begun;

    private final ByteBuffer log;
    private int calls;
    private int depth;
    private boolean stopped;
    private byte ending = LEAVE;

    private Tracer(int routine, int width) {
        stopped = !RECORDS;
        if (stopped) {
            log = ByteBuffer.allocate(0);
            return;
        }
        try (RandomAccessFile file = new RandomAccessFile("calls-" + routine + ".log", "rw")) {
            log = file.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, MOST_CALLS * (HEAD + width + 1L) + 1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Called first in {@code main}. It ends the program after its time, and notes at the end whether it has read no input. */
    public static void begin() {
        if (begun) {
            return;
        }
        begun = true;
        new Timer(true)
                .schedule(
                        new TimerTask() {
                            @Override
                            public void run() {
                                Runtime.getRuntime().halt(1);
                            }
                        },
                        1000 * Long.parseLong(System.getenv("DFSLAB_SECONDS")));
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                noteUnreadInput();
            }
        });
    }

    private static void noteUnreadInput() {
        try {
            if (new FileInputStream(FileDescriptor.in).getChannel().position() == 0) {
                new FileOutputStream("dfslab-input-unread").close();
            }
        } catch (IOException closed) {
            // A program closes its input only after reading it.
        }
    }

    /** Java has no comma operator, so a call tells its line by passing one of its arguments through here. */
    public static <T> T at(int callingLine, T argument) {
        line = callingLine;
        return argument;
    }

    /** Boxing could make a call choose another overload. */
    public static int at(int callingLine, int argument) {
        line = callingLine;
        return argument;
    }

    public static char at(int callingLine, char argument) {
        line = callingLine;
        return argument;
    }

    public static void put(long value) {
        VALUES.put(small(value)).put(NONE);
    }

    /** A list or a string stands for its last item, and an array of two for a pair. */
    public static void put(Object value) {
        Object item = lastOf(value);
        if (item instanceof Number) {
            put(((Number) item).longValue());
        } else if (item instanceof Character) {
            put(((Character) item).charValue());
        } else if (item instanceof int[] && ((int[]) item).length == 2) {
            VALUES.put(small(((int[]) item)[1])).put(small(((int[]) item)[0]));
        } else {
            put(NONE);
        }
    }

    private static Object lastOf(Object value) {
        if (value instanceof List && !((List<?>) value).isEmpty()) {
            return ((List<?>) value).get(((List<?>) value).size() - 1);
        }
        if (value instanceof Deque && !((Deque<?>) value).isEmpty()) {
            return ((Deque<?>) value).getLast();
        }
        if (value instanceof CharSequence && ((CharSequence) value).length() > 0) {
            return ((CharSequence) value).charAt(((CharSequence) value).length() - 1);
        }
        return value;
    }

    private static byte small(long value) {
        return value == (byte) value ? (byte) value : NONE;
    }

    /** Records a call with the values that have been put since the last one. */
    public static Tracer enter(int routine) {
        int width = VALUES.position();
        if (LOGS[routine] == null) {
            LOGS[routine] = new Tracer(routine, width);
        }
        VALUES.clear();
        LOGS[routine].write(width);
        line = 0;
        return LOGS[routine];
    }

    private void write(int width) {
        if (stopped) {
            return;
        }
        if (calls == MOST_CALLS || depth == DEEPEST) {
            log.put(depth == DEEPEST ? DEEP : FULL);
            stopped = true;
        } else {
            log.put(ENTER).putShort((short) line).put(VALUES.array(), 0, width);
            calls++;
            depth++;
        }
    }

    public void thrown() {
        ending = THROWN;
    }

    public void leave() {
        if (!stopped) {
            log.put(ending);
            depth--;
        }
        ending = LEAVE;
    }
}

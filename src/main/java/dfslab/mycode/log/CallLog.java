package dfslab.mycode.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import dfslab.engine.search.Progress;
import dfslab.mycode.source.Copy;
import dfslab.mycode.tracer.Tracer;
import dfslab.mycode.tracer.TracerText;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.BitSet;
import java.util.concurrent.CancellationException;
import java.util.function.IntPredicate;

/**
 * The log that a tracer has written. {@link Tracer} gives the format. It may be far larger than the heap, so it stays a mapped file,
 * and a record is known by its offset. Any thread may read it.
 */
public final class CallLog {
    /** Why a log, or the part of it that is read, ends. */
    public enum End {
        /** The program made no more calls. */
        WHOLE,
        FULL,
        DEEP,
        TANGLED,
        /** The function is called over and over from one place, as in an endless loop or for a flood over the cells. */
        WIDE
    }

    /**
     * A part of a log.
     *
     * @param routines the functions whose calls it has
     * @param deepest it ends before a call that goes deeper
     * @param mostOutermost it ends before more calls than this are made from outside
     * @param mostWithin the same for the calls from within one call
     */
    public record Selection(IntPredicate routines, int deepest, long mostOutermost, long mostWithin) {
        public static Selection of(IntPredicate routines) {
            return new Selection(routines, Integer.MAX_VALUE, Long.MAX_VALUE, Long.MAX_VALUE);
        }
    }

    /** How far a selection goes. {@code limit} is the offset after its last record. */
    public record Extent(int calls, int depth, int limit, End end) {}

    /** Hears of a selection's records, by their offsets. */
    public interface Listener {
        /** A call is entered, while so many others are under way. */
        void enter(int depth, int at);

        default void leave(int at) {}

        /** A record about state or output. */
        default void other(int at) {}
    }

    private static final int RECORDS_PER_REPORT = 1 << 16;

    private final ByteBuffer bytes;
    private final Copy copy;
    private final BitSet called = new BitSet();
    private final BitSet recursed = new BitSet();
    private final int limit;

    CallLog(ByteBuffer bytes, Copy copy, Progress progress) {
        this.bytes = bytes.order(ByteOrder.LITTLE_ENDIAN);
        this.copy = copy;
        limit = survey(progress);
    }

    public static CallLog empty(Copy copy) {
        return new CallLog(ByteBuffer.allocate(0), copy, Progress.NONE);
    }

    /** Takes a file out of its folder, and removes it as soon as the system allows. A missing file is a log of no calls. */
    public static CallLog take(Path file, Copy copy, Progress progress) throws IOException {
        if (!Files.exists(file)) {
            return empty(copy);
        }
        Path own = Files.move(file, Files.createTempFile("dfs-lab-", ".log"), StandardCopyOption.REPLACE_EXISTING);
        ByteBuffer mapped;
        try (FileChannel channel = FileChannel.open(own, StandardOpenOption.READ, StandardOpenOption.DELETE_ON_CLOSE)) {
            mapped = channel.map(FileChannel.MapMode.READ_ONLY, 0, Math.min(Tracer.LOG_BYTES, channel.size()));
        } catch (ClosedByInterruptException e) {
            throw new CancellationException();
        }
        return new CallLog(mapped, copy, progress);
    }

    /** A program can overwrite its log as it can any memory, so the log ends at the first record that makes no sense. */
    private int survey(Progress progress) {
        int[] open = new int[copy.probes().size()];
        IntList stack = new IntList();
        int calls = 0;
        int at = Tracer.FIRST_RECORD;
        for (int records = 0; makesSense(at, stack.size(), calls); at = next(at)) {
            if (++records % RECORDS_PER_REPORT == 0) {
                progress.report(Progress.UNKNOWN);
            }
            if (kind(at) == Tracer.ENTER) {
                calls++;
                stack.add(small(at));
                (open[small(at)]++ > 0 ? recursed : called).set(small(at));
            } else if (isReturn(at)) {
                open[stack.removeLast()]--;
            }
        }
        return at;
    }

    private boolean makesSense(int at, int depth, int calls) {
        return at + Tracer.HEAD <= bytes.limit()
                && next(at) <= bytes.limit()
                && switch (kind(at)) {
                    case Tracer.ENTER -> small(at) < copy.probes().size() && calls < Tracer.MOST_CALLS;
                    case Tracer.LEAVE, Tracer.THROWN -> depth > 0;
                    case Tracer.PRINTED -> true;
                    case Tracer.SHAPE ->
                        small(at) < copy.variables().size()
                                && (number(at) <= Tracer.MOST_ROWS + 1 || number(at) == Tracer.LOST);
                    case Tracer.ROW -> small(at) < copy.variables().size() && number(at) < Tracer.MOST_ROWS;
                    default -> false;
                };
    }

    public Copy copy() {
        return copy;
    }

    public boolean wasCalled(int routine) {
        return called.get(routine);
    }

    /** Whether a function was ever called while a call of it was under way. */
    public boolean hasRecursed(int routine) {
        return recursed.get(routine);
    }

    /** The line that was running last, or 0. */
    public int lastLine() {
        return bytes.limit() < Tracer.FIRST_RECORD ? 0 : Math.max(0, bytes.getInt(0));
    }

    public End end() {
        return switch (kindOrNone(limit)) {
            case Tracer.FULL -> End.FULL;
            case Tracer.DEEP -> End.DEEP;
            case Tracer.TANGLED -> End.TANGLED;
            default -> End.WHOLE;
        };
    }

    /** Whether the program was ended for its depth, which may have been after the recording had stopped. */
    public boolean wentTooDeep() {
        return end() == End.DEEP || (end() != End.WHOLE && kindOrNone(limit + Tracer.HEAD) == Tracer.DEEP);
    }

    private byte kindOrNone(int at) {
        return at < bytes.limit() ? kind(at) : 0;
    }

    public Extent read(Selection selection, Listener listener, Progress progress) {
        BitSet isSelected = new BitSet();
        IntList siblings = new IntList();
        siblings.add(0);
        int open = 0;
        int calls = 0;
        int deepest = 0;
        for (int at = Tracer.FIRST_RECORD, records = 0; at < limit; at = next(at)) {
            if (++records % RECORDS_PER_REPORT == 0) {
                progress.report(Progress.UNKNOWN);
            }
            int depth = siblings.size() - 1;
            if (kind(at) == Tracer.ENTER) {
                isSelected.set(open++, selection.routines().test(small(at)));
                if (isSelected.get(open - 1)) {
                    siblings.set(depth, siblings.get(depth) + 1);
                    if (depth == selection.deepest()
                            || siblings.get(depth)
                                    > (depth == 0 ? selection.mostOutermost() : selection.mostWithin())) {
                        return new Extent(calls, deepest, at, depth == selection.deepest() ? End.DEEP : End.WIDE);
                    }
                    listener.enter(depth, at);
                    siblings.add(0);
                    calls++;
                    deepest = Math.max(deepest, depth + 1);
                }
            } else if (!isReturn(at)) {
                listener.other(at);
            } else if (isSelected.get(--open)) {
                siblings.removeLast();
                listener.leave(at);
            }
        }
        return new Extent(calls, deepest, limit, end());
    }

    public byte kind(int at) {
        return bytes.get(at);
    }

    private boolean isReturn(int at) {
        return kind(at) == Tracer.LEAVE || kind(at) == Tracer.THROWN;
    }

    public int small(int at) {
        return bytes.get(at + 1) & 0xFF;
    }

    public int number(int at) {
        return bytes.getChar(at + 2);
    }

    /** The length of a record's text, in bytes. */
    public int length(int at) {
        return bytes.getChar(at + 4);
    }

    public int next(int at) {
        return at + Tracer.HEAD + length(at);
    }

    public byte letter(int at, int index) {
        return bytes.get(at + Tracer.HEAD + index);
    }

    /** Whether a record's text has a value that is known only by its identity, so that its contents may change unseen. */
    public boolean hasIdentity(int at) {
        for (int index = 0; index < length(at); index++) {
            if (letter(at, index) == TracerText.IDENTITY) {
                return true;
            }
        }
        return false;
    }

    public String text(int at) {
        byte[] text = new byte[length(at)];
        bytes.get(at + Tracer.HEAD, text);
        return new String(text, UTF_8);
    }

    /** The 64-bit FNV-1a hash of a record's text. */
    public long hash(int at) {
        long hash = 0xCBF29CE484222325L;
        for (int index = 0; index < length(at); index++) {
            hash = (hash ^ letter(at, index)) * 0x100000001B3L;
        }
        return hash;
    }
}

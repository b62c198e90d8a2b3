package dfslab.mycode.tracer;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Writes values as text in UTF-8, without running any of the program's own code. All tracers write them so: as literals with brackets,
 * commas and quotes, and with the control characters below.
 */
@SuppressWarnings("PatternMatchingInstanceof") // Java 8 has none.
public final class TracerText {
    public static final char TRUE = 2;
    public static final char FALSE = 3;

    /** Stands for a value that is too long to be written. */
    public static final char CUT = 4;

    /** The digits after it tell an object from others that look the same. They are not shown. */
    public static final char IDENTITY = 5;

    /** The last item of a long array. The item before it repeats up to the length that the digits after it give. */
    public static final char REST = 6;

    /** Follows each argument, and a result. */
    public static final char END = 31;

    static final TracerText EMPTY = new TracerText();
    static final int MOST_IN_A_ROW = 400;

    private static final int MOST_CELLS = 64;
    private static final int LONGEST_UNTRIMMED = 32;
    private static final int MOST_FIELDS = 2;
    private static final Map<Class<?>, List<Field>> PLAIN_FIELDS = new HashMap<>();

    private final byte[] bytes = new byte[60_000];
    private int length;

    /** Negative once the value is too long to be written. */
    private int cellsLeft;

    int length() {
        return length;
    }

    void clear() {
        length = 0;
    }

    void copyTo(ByteBuffer log) {
        log.put(bytes, 0, length);
    }

    byte[] toArray() {
        return Arrays.copyOf(bytes, length);
    }

    void addValue(Object value) {
        int start = length;
        cellsLeft = MOST_CELLS;
        try {
            write(value);
        } catch (ConcurrentModificationException e) {
            // A part of a list cannot be read once the whole has changed.
            cellsLeft = -1;
        }
        if (cellsLeft < 0) {
            length = start;
            add(CUT);
            identify(value instanceof String ? value.hashCode() : System.identityHashCode(value));
        }
        add(END);
    }

    /** Replaces the text, and says whether the row has fitted. */
    boolean setRow(Object row) {
        length = 0;
        cellsLeft = MOST_IN_A_ROW;
        write(row);
        return cellsLeft >= 0;
    }

    private void add(char ascii) {
        if (length < bytes.length) {
            bytes[length++] = (byte) ascii;
        } else {
            cellsLeft = -1;
        }
    }

    private void add(String text) {
        for (byte one : text.getBytes(StandardCharsets.UTF_8)) {
            add((char) (one & 0xFF));
        }
    }

    private void identify(int identity) {
        add(IDENTITY);
        add(Integer.toUnsignedString(identity));
    }

    private static boolean isOwn(Class<?> kind) {
        return TracerText.class.getClassLoader().equals(kind.getClassLoader());
    }

    private void write(Object value) {
        if (cellsLeft < 0) {
            return;
        }
        if (value instanceof Integer) {
            // The usual cell comes first, since the tests for interfaces below are slow.
            cellsLeft--;
            add(value.toString());
        } else if (value != null && value.getClass().isArray()) {
            writeArray(value);
        } else if (value instanceof Collection && !isOwn(value.getClass())) {
            writeItems((Collection<?>) value, value instanceof Set ? "{}" : "[]");
        } else if (value instanceof Map && !isOwn(value.getClass())) {
            writeItems(((Map<?, ?>) value).entrySet(), "{}");
        } else {
            cellsLeft--;
            writeCell(value);
        }
    }

    private void writeCell(Object value) {
        if (value instanceof Boolean) {
            add((Boolean) value ? TRUE : FALSE);
        } else if (value instanceof Character && (Character) value < ' ') {
            add(Integer.toString((Character) value));
        } else if (value instanceof Character) {
            writeQuoted(value.toString(), '\'');
        } else if (value instanceof Enum) {
            add(((Enum<?>) value).name());
        } else if (value != null && isOwn(value.getClass())) {
            writeObject(value);
        } else if (value instanceof CharSequence) {
            cellsLeft -= ((CharSequence) value).length() / 4;
            writeQuoted(cellsLeft < 0 ? "" : value.toString(), '"');
        } else if (value instanceof Map.Entry) {
            write(((Map.Entry<?, ?>) value).getKey());
            add(':');
            write(((Map.Entry<?, ?>) value).getValue());
        } else if (value == null || value instanceof Number || value instanceof BitSet) {
            String text = String.valueOf(value);
            cellsLeft -= text.length() / 20;
            add(text);
        } else {
            add(value.getClass().getSimpleName());
            identify(System.identityHashCode(value));
        }
    }

    private void writeQuoted(String text, char quote) {
        add(quote);
        boolean isPlain = text.chars().allMatch(letter -> letter >= ' ' && letter != quote && letter != '\\');
        add(
                isPlain
                        ? text
                        : text.replace("\\", "\\\\")
                                .replace("" + quote, "\\" + quote)
                                .replace("\n", "\\n")
                                .replaceAll("\\p{Cntrl}", "?"));
        add(quote);
    }

    private void writeItems(Collection<?> items, String brackets) {
        cellsLeft = items.size() > cellsLeft ? -1 : cellsLeft - (items.isEmpty() ? 1 : 0);
        add(brackets.charAt(0));
        for (Iterator<?> each = items.iterator(); cellsLeft >= 0 && each.hasNext(); ) {
            write(each.next());
            if (each.hasNext()) {
                add(',');
            }
        }
        add(brackets.charAt(1));
    }

    private void writeArray(Object array) {
        int count = Array.getLength(array);
        int shown = count > LONGEST_UNTRIMMED && !(array instanceof Object[]) ? cellsInUse(array, count) + 1 : count;
        cellsLeft = shown > cellsLeft ? -1 : cellsLeft - (count == 0 ? 1 : 0);
        add('[');
        for (int at = 0; at < shown && cellsLeft >= 0; at++) {
            if (at > 0) {
                add(',');
            }
            write(Array.get(array, at));
        }
        add(shown < count ? "," + REST + count + "]" : "]");
    }

    /** The cells before the run of equal ones that ends an array, which is usually made longer than it is used. */
    private static int cellsInUse(Object array, int count) {
        Object last = Array.get(array, count - 1);
        int used = Math.min(count - 1, MOST_IN_A_ROW);
        if (!Objects.deepEquals(part(array, used, count - 1), part(array, used + 1, count))) {
            return count - 1;
        }
        while (used > 0 && last.equals(Array.get(array, used - 1))) {
            used--;
        }
        return used;
    }

    static Object part(Object array, int from, int to) {
        Object part = Array.newInstance(array.getClass().getComponentType(), to - from);
        System.arraycopy(array, from, part, 0, to - from);
        return part;
    }

    /** An object of the program's own is named by its first plain fields, as in {@code Node(5)}. */
    private void writeObject(Object value) {
        add(value.getClass().getSimpleName().replaceFirst("\\$.*", "") + "(");
        List<Field> fields = PLAIN_FIELDS.computeIfAbsent(value.getClass(), TracerText::plainFieldsOf);
        for (int at = 0; at < fields.size(); at++) {
            add(at > 0 ? "," : "");
            try {
                write(fields.get(at).get(value));
            } catch (IllegalAccessException e) {
                add('?');
            }
        }
        add(')');
        identify(System.identityHashCode(value));
    }

    private static List<Field> plainFieldsOf(Class<?> kind) {
        List<Field> fields = new ArrayList<>();
        for (Field field : kind.getDeclaredFields()) {
            if (fields.size() < MOST_FIELDS
                    && !Modifier.isStatic(field.getModifiers())
                    && (field.getType().isPrimitive() || field.getType() == String.class)) {
                field.setAccessible(true);
                fields.add(field);
            }
        }
        return fields;
    }
}

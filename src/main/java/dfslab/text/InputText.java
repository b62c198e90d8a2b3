package dfslab.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/** Turns users' files into text, whatever saved them. Every reader of users' files starts here. */
public final class InputText {
    public static final int LIMIT_MB = 16;
    private static final int LIMIT = LIMIT_MB << 20;
    private static final int EXCERPT = 40;

    private InputText() {}

    public static String read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            checkSize(Files.size(file));
            return read(in);
        } catch (IOException e) {
            throw new BadInput("input.unreadable", file.toString(), FileTrouble.describe(e));
        } catch (BadInput e) {
            throw e.in(file.toString());
        }
    }

    /** Reads a file and hands its text to a parser, whose complaints then name the file. */
    public static <T> T read(Path file, Function<String, T> parser) {
        return parse(read(file), file.toString(), parser);
    }

    /**
     * Hands text to a parser.
     *
     * @param fileName for complaints to name; empty for pasted text
     */
    public static <T> T parse(String text, String fileName, Function<String, T> parser) {
        try {
            return parser.apply(text);
        } catch (BadInput e) {
            throw fileName.isEmpty() ? e : e.in(fileName);
        }
    }

    public static String read(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(LIMIT + 1);
        checkSize(bytes.length);
        return pasted(decode(bytes));
    }

    /** What a program has printed, which is text whatever its bytes are. */
    public static String printed(byte[] bytes) {
        return pasted(inSomeCodePage(bytes).replace('\0', ' '));
    }

    /** Text with {@code \n} line ends and no byte-order mark. */
    public static String pasted(String text) {
        checkSize(text.length());
        if (text.indexOf('\0') >= 0) {
            throw new BadInput("input.binary");
        }
        return text.replace("\uFEFF", "")
                .replace("\r\r\n", "\n")
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    /** Full-width characters as ASCII, any kind of space as a plain one, and no invisible characters. */
    public static String plain(String text) {
        StringBuilder plain = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c >= '！' && c <= '～') {
                plain.append((char) (c - '！' + '!'));
            } else if (c == '、') {
                plain.append(',');
            } else if (Character.isSpaceChar(c) || c == '\f') {
                plain.append(' ');
            } else if (Character.getType(c) != Character.FORMAT && c != '\u001A') {
                plain.append(c);
            }
        }
        return plain.toString();
    }

    /** As much of the user's text as a one-line message can quote. */
    public static String excerpt(String text) {
        return excerpt(text, EXCERPT);
    }

    public static String excerpt(String text, int length) {
        String line = text.length() > length ? text.substring(0, length) + "…" : text;
        return line.replaceAll("\\p{Cntrl}", " ");
    }

    private static void checkSize(long size) {
        if (size > LIMIT) {
            throw new BadInput("input.too-large", LIMIT_MB);
        }
    }

    private static String decode(byte[] bytes) {
        if (bytes.length >= 2) {
            int first = bytes[0] & 0xFF;
            int second = bytes[1] & 0xFF;
            if (first == 0xFF && second == 0xFE && bytes.length >= 4 && bytes[2] == 0 && bytes[3] == 0) {
                return new String(bytes, Charset.forName("UTF-32LE"));
            }
            if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0)) {
                return new String(bytes, StandardCharsets.UTF_16LE);
            }
            if ((first == 0xFE && second == 0xFF) || (first == 0 && second != 0)) {
                return new String(bytes, StandardCharsets.UTF_16BE);
            }
        }
        return inSomeCodePage(bytes);
    }

    /** What is not UTF-8 most likely comes from Chinese or Western Windows. */
    private static String inSomeCodePage(byte[] bytes) {
        return strictly(bytes, UTF_8)
                .or(() -> looksChinese(bytes) ? strictly(bytes, Charset.forName("GB18030")) : Optional.empty())
                .orElseGet(() -> new String(bytes, Charset.forName("windows-1252")));
    }

    /** Chinese characters are pairs of high bytes; an accented letter or a non-breaking space stands alone. */
    private static boolean looksChinese(byte[] bytes) {
        int paired = 0;
        int alone = 0;
        for (int at = 0; at < bytes.length; at++) {
            if (bytes[at] < 0 && at + 1 < bytes.length && bytes[at + 1] < 0) {
                paired++;
                at++;
            } else if (bytes[at] < 0) {
                alone++;
            }
        }
        return paired > alone;
    }

    private static Optional<String> strictly(byte[] bytes, Charset charset) {
        try {
            return Optional.of(
                    charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
        } catch (CharacterCodingException e) {
            return Optional.empty();
        }
    }
}

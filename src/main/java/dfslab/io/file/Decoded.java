package dfslab.io.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import dfslab.engine.text.BadInput;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Message;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.mozilla.universalchardet.UniversalDetector;

/** The bytes of a user's file, and the encoding that they are read in. */
public final class Decoded {
    /** The encodings, other than Unicode's own, that our users' files usually have. */
    public static final Charset CHINESE = Charset.forName("GB18030");

    public static final Charset WESTERN = Charset.forName("windows-1252");

    private final String name;
    private final byte[] bytes;
    private final Charset charset;
    private final boolean guessed;

    /** The text cannot be trusted in the encoding that was detected or given. */
    public static final class Doubt extends BadInput {
        private final boolean binary;

        private Doubt(String file, Message cause, boolean binary) {
            super(file.isEmpty() ? cause : Message.of("input.in", file, cause));
            this.binary = binary;
        }

        /** Whether it has zero bytes, and so is no text at all, or else UTF-16 without a byte-order mark. */
        public boolean isBinary() {
            return binary;
        }
    }

    /**
     * Takes bytes, and detects their encoding unless it is given.
     *
     * @param name the file's, for messages; empty for standard input
     */
    public Decoded(String name, byte[] bytes, Optional<Charset> given) throws IOException {
        this.name = name;
        this.bytes = bytes;
        charset = given.isPresent() ? given.get() : detect(bytes);
        guessed = given.isEmpty() && !isPlain() && !charset.name().startsWith("UTF");
    }

    private static Charset detect(byte[] bytes) throws IOException {
        return Optional.ofNullable(UniversalDetector.detectCharset(new ByteArrayInputStream(bytes)))
                .filter(Charset::isSupported)
                .map(Charset::forName)
                .orElse(WESTERN);
    }

    public static Decoded read(Path file, Optional<Charset> given) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(file.toString(), in, given);
        } catch (IOException e) {
            throw new BadInput("input.unreadable", file.toString(), FileTrouble.describe(e));
        }
    }

    public static Decoded read(String name, InputStream in, Optional<Charset> given) throws IOException {
        byte[] bytes = in.readNBytes(InputText.LIMIT + 1);
        if (bytes.length > InputText.LIMIT) {
            BadInput tooLarge = new BadInput("input.too-large", InputText.LIMIT_MB);
            throw name.isEmpty() ? tooLarge : tooLarge.in(name);
        }
        return new Decoded(name, bytes, given);
    }

    /** The encoding that the user has named. */
    public static Charset charsetNamed(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new BadInput("encoding.unknown", InputText.excerpt(name));
        }
    }

    private boolean isPlain() {
        return bytes.length == 0 || charset.equals(UTF_8) || charset.equals(StandardCharsets.US_ASCII);
    }

    /** Names the encoding, unless it is UTF-8. */
    public Optional<Message> note() {
        return isPlain() ? Optional.empty() : Optional.of(Message.of("encoding.read-as", charset.name()));
    }

    /** The text, in which letters may be garbled. That is enough for source code, where they stand in comments. */
    public String roughText() {
        return InputText.withPlainLineEnds(new String(bytes, charset));
    }

    /**
     * The text of data. A name in it may be garbled, but what it means does not depend on a guess or on a damaged byte.
     *
     * @param meaning gives all that matters of a text, such as its numbers or its graph without the names. It is asked only
     *     where another encoding would split the text differently.
     * @throws Doubt if the meaning is not certain
     */
    public String text(Function<String, ?> meaning) {
        String text = roughText();
        if (text.indexOf('\0') >= 0) {
            throw new Doubt(name, Message.of("input.binary"), true);
        }
        ByteBuffer rest = ByteBuffer.wrap(bytes);
        boolean valid = isValid(rest, charset);
        if (rivalsOf(text, valid).allMatch(rival -> meaningOf(rival, meaning).equals(meaningOf(text, meaning)))) {
            return text;
        }
        long line =
                (new String(bytes, 0, rest.position(), charset) + ".").lines().count();
        Message badByte =
                Message.of("input.line", Long.toString(line), Message.of("encoding.bad-byte", charset.name()));
        throw new Doubt(name, valid || guessed ? Message.of("encoding.doubtful") : badByte, false);
    }

    private static Optional<?> meaningOf(String text, Function<String, ?> meaning) {
        try {
            return Optional.of(meaning.apply(InputText.withPlainLineEnds(text)));
        } catch (BadInput none) {
            return Optional.empty();
        }
    }

    /** Leaves the buffer at the first byte that is not valid. */
    private static boolean isValid(ByteBuffer bytes, Charset charset) {
        try {
            charset.newDecoder().decode(bytes);
            return true;
        } catch (CharacterCodingException e) {
            return false;
        }
    }

    /**
     * The other ways to read the bytes that could give other words. Two names become one where their damaged bytes are
     * replaced alike, or where a wrong guess hides the comma between them.
     */
    private Stream<String> rivalsOf(String text, boolean valid) {
        List<String> rivals = new ArrayList<>();
        if (!valid) {
            rivals.add(new String(bytes, StandardCharsets.ISO_8859_1));
        }
        // A Western reading hides every Chinese comma, so there only more marks speak against the guess.
        if (guessed && marksIn(new String(bytes, WESTERN)) > marksIn(text)) {
            rivals.add(new String(bytes, WESTERN));
        }
        if (guessed
                && isValid(ByteBuffer.wrap(bytes), CHINESE)
                && marksIn(new String(bytes, CHINESE)) != marksIn(text)) {
            rivals.add(new String(bytes, CHINESE));
        }
        return rivals.stream();
    }

    /** How many spaces, digits, punctuation marks and full-width characters a reader would see. */
    private static long marksIn(String text) {
        return text.chars()
                .filter(c -> c < 128
                        ? c >= ' ' && !Character.isLetter(c)
                        : Character.isSpaceChar(c) || (c >= '！' && c <= '～') || "、–—−→“”‘’".indexOf(c) >= 0)
                .count();
    }
}

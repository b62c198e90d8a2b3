package dfslab.io.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dfslab.engine.question.Notation;
import dfslab.engine.question.Question;
import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import dfslab.engine.solve.Results;
import dfslab.engine.solve.Solver;
import dfslab.io.file.AtomicFile;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Solutions as lines of text, made one at a time so that any number need no more memory than one. */
public record ResultLines(Question question, Format format, BigInteger from, long limit) {
    private static final Pattern FORMULA = Pattern.compile("^[\\s\\h]*[=+\\-@＝＋－＠].*", Pattern.DOTALL);

    /** Gives the lines, and returns how many solutions they hold. */
    public long write(Consumer<String> lines, Progress progress) {
        Notation notation = question.notation();
        if (format == Format.JUDGE && notation.judgeLine(1, Path.of(0)).isEmpty()) {
            lines.accept(Solver.count(question, progress).toString());
            return 1;
        }
        Results results = new Results(question, progress);
        if (format == Format.CSV) {
            lines.accept("number,length,path");
        }
        long written = 0;
        for (; written < limit; written++) {
            BigInteger number = from.add(BigInteger.valueOf(written));
            Path path = results.get(number);
            if (path == null) {
                break;
            }
            lines.accept(
                    switch (format) {
                        case JUDGE -> notation.judgeLine(number, path).orElseThrow();
                        case CSV -> number + "," + notation.lengthOf(path) + "," + cell(notation.solution(path));
                        default -> notation.solution(path);
                    });
            progress.report(Progress.UNKNOWN);
        }
        return written;
    }

    /**
     * A CSV file begins with a byte-order mark, without which Excel misreads Chinese.
     *
     * @param expected how many lines there will be, for the progress; 0 if that is not known
     */
    public void writeTo(java.nio.file.Path file, long expected, Progress progress) {
        AtomicLong done = new AtomicLong();
        AtomicFile.write(file, out -> {
            Writer writer = new OutputStreamWriter(out, UTF_8);
            writer.write(format == Format.CSV ? "\uFEFF" : "");
            try {
                write(
                        line -> {
                            println(writer, line);
                            done.incrementAndGet();
                        },
                        progress.showing(
                                fraction -> expected > 0 ? (double) done.get() / (double) expected : fraction));
            } catch (UncheckedIOException e) {
                throw e.getCause();
            }
            writer.flush();
            progress.report(1);
        });
    }

    public static void println(Writer writer, String line) {
        try {
            writer.append(line).append('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** An apostrophe keeps a spreadsheet from running a name as a formula. */
    private static String cell(String text) {
        String inert = FORMULA.matcher(text).matches() ? "'" + text : text;
        return inert.chars().anyMatch(c -> ",;\"\n\r\t".indexOf(c) >= 0)
                ? '"' + inert.replace("\"", "\"\"") + '"'
                : inert;
    }
}

package dfslab.io.graph;

import static java.util.stream.Collectors.joining;

import dfslab.engine.text.InputText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A table as RFC 4180 has it, with commas, semicolons or tabs. In it a dash, a bracket or a # is part of a name. */
final class Csv {
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");
    /** What an edge list, an adjacency list or a program has between its commas, and a table does not. */
    private static final Pattern CODE = Pattern.compile(
            "[(\\[{<].*|.*[=“].*|[^(]*\\).*|[^\\[]*].*|.*\\([^)]*|.*\\[[^\\]]*|.*[{}].*|(?!\\d++,\\d++$)(?:[\\d.]++|\\w)(?:[\\s;,|]++(?:[\\d.]++|\\w))++");

    private static final Pattern PARTING_COMMA = Pattern.compile("(?<!\\d),|,(?!\\d)");
    private static final Pattern LINKED = Pattern.compile(">|<-|--|[→←↔–—]| - |:");
    private static final Pattern ARROW = Pattern.compile("[>→←]");
    private static final Pattern HASH_NAME = Pattern.compile("#[^\\s#].*");
    private static final Pattern REMARK = Pattern.compile("\\s++(?:# |//).*");

    private final String text;
    private final String separator;
    private boolean inQuotes;

    private Csv(String text, String separator) {
        this.text = text;
        this.separator = separator;
    }

    /** The rows; none if the text is no such table; and two sets of them if its lines that begin with # could be either. */
    static List<List<Row>> read(String text, List<Lines.Line> lines) {
        Optional<String> separator = usualSeparator(lines);
        if (separator.isEmpty()) {
            return List.of();
        }
        List<Row> plain = new Csv(text, separator.get()).rows(false);
        List<Row> hashed = plain.isEmpty() || !text.contains("#") ? plain : new Csv(text, separator.get()).rows(true);
        if (hashed.size() <= plain.size()) {
            return plain.isEmpty() ? List.of() : List.of(plain);
        }
        if (hashed.stream().flatMap(row -> row.from(1).stream()).anyMatch(HASH_NAME.asMatchPredicate())) {
            return List.of(hashed);
        }
        return Table.isHeader(hashed.get(0)) && hashed.get(0).equals(plain.get(0))
                ? List.of(plain, hashed)
                : List.of(plain);
    }

    /** The separator that more lines have than any other, so that a stray one in a name parts nothing. */
    private static Optional<String> usualSeparator(List<Lines.Line> lines) {
        Optional<String> usual = Optional.empty();
        long most = 0;
        for (String separator : List.of(",", ";", "\t")) {
            long count = lines.stream()
                    .filter(line -> QUOTED.matcher(line.text()).replaceAll("").contains(separator))
                    .count();
            // Where the decimal sign is a comma, semicolons part the cells.
            boolean decimals = separator.equals(";")
                    && count == most
                    && lines.stream()
                            .noneMatch(
                                    line -> PARTING_COMMA.matcher(line.text()).find())
                    && lines.stream()
                            .allMatch(line ->
                                    line.text().indexOf(';') != line.text().lastIndexOf(';'));
            usual = count > most || decimals ? Optional.of(separator) : count == most ? Optional.empty() : usual;
            most = Math.max(most, count);
        }
        return usual;
    }

    private List<Row> rows(boolean hashIsData) {
        List<Lines.Line> lines = Lines.of(text, line -> isData(line, hashIsData));
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .get();
        List<Row> rows = new ArrayList<>();
        boolean needsHeader = false;
        try (CSVParser parser =
                CSVParser.parse(lines.stream().map(Lines.Line::text).collect(joining("\n", "", "\n")), format)) {
            int first = 0;
            for (CSVRecord record : parser) {
                int next = (int) parser.getCurrentLineNumber();
                String source = lines.subList(first, next).stream()
                        .map(Lines.Line::text)
                        .collect(joining("\n"));
                Row row = row(lines.get(first).number(), record.toList(), source);
                // Above the table, a line of any shape is a title.
                boolean title = rows.size() < Table.MAX_TITLES
                        && rows.stream().allMatch(above -> above.width() < 2)
                        && row.width() < 2;
                boolean fits = isTableRow(record.toList(), source);
                if (!title && !fits) {
                    return List.of();
                }
                needsHeader |= !fits && record.size() > 1;
                rows.add(row);
                first = next;
            }
        } catch (IOException | UncheckedIOException malformed) {
            return List.of();
        }
        List<Row> filled = rows.stream().filter(row -> row.width() > 0).toList();
        if (filled.stream().anyMatch(Table::isHeader)) {
            return filled;
        }
        boolean linked = 2
                        * lines.stream()
                                .filter(line -> LINKED.matcher(QUOTED.matcher(line.text())
                                                        .replaceAll("")
                                                        .split(separator, 2)[0])
                                                .find()
                                        || ARROW.matcher(QUOTED.matcher(line.text())
                                                        .replaceAll(""))
                                                .find())
                                .count()
                >= filled.size();
        boolean spacedTitles = filled.stream()
                .anyMatch(row -> row.width() == 1 && CODE.matcher(row.cell(0)).matches());
        return linked || spacedTitles || needsHeader
                ? List.of()
                : filled.stream()
                        .map(row -> row.with(row.cells().stream()
                                .map(cell -> REMARK.matcher(cell).replaceFirst(""))
                                .toList()))
                        .toList();
    }

    /** A quoted name may go on over lines of any look. */
    private boolean isData(String line, boolean hashIsData) {
        boolean data = inQuotes || (hashIsData && HASH_NAME.matcher(line).matches() && line.contains(separator));
        if (data || !Lines.isComment(line)) {
            inQuotes ^= line.chars().filter(c -> c == '"').count() % 2 == 1;
        }
        return data;
    }

    private boolean isTableRow(List<String> fields, String source) {
        // "New York,," is one cell of a spreadsheet's row, but "a b," is an edge.
        boolean lone = fields.size() < 3 && fields.get(fields.size() - 1).isEmpty() == (fields.size() == 2);
        if (lone && fields.get(0).matches("(?s).*[\\s;,].*") && !isQuoted(fields.get(0), source)) {
            return false;
        }
        return fields.stream()
                .allMatch(field -> isQuoted(field, source)
                        || !CODE.matcher(REMARK.matcher(field).replaceFirst("")).matches());
    }

    private static boolean isQuoted(String field, String source) {
        return source.indexOf('"') >= 0 && source.contains('"' + field.replace("\"", "\"\"") + '"');
    }

    private static Row row(int line, List<String> fields, String source) {
        Row row = new Row(
                line,
                fields.stream()
                        .map(field -> field.strip().replaceFirst("^'(.*)'$", "$1"))
                        .toList(),
                Row.Mark.NONE);
        return fields.stream()
                .filter(field -> !field.isBlank()
                        && !isQuoted(field, source)
                        && field.codePoints().noneMatch(point -> Character.isLetterOrDigit(point) || point > '~'))
                .findFirst()
                .map(field -> row.faulty(row.complaint("graph.unexpected", InputText.excerpt(field))))
                .orElse(row);
    }
}

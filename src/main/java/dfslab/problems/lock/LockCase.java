package dfslab.problems.lock;

import dfslab.engine.graph.Edge;
import dfslab.engine.marks.Marks;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Message;
import dfslab.engine.text.NumberLine;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** One case of the contest's input, and any remarks on it. */
public record LockCase(LockQuestion question, List<Message> notes) {
    private static final int MOST = 1_000_000;

    /**
     * Reads T, then for each case N and N pairs; or, as Lanqiao has it, one case with no T. No input can be both, since T
     * cases in as many numbers would need one with no pairs, and 0 is no dot. A line may hold any number of these, but never
     * half a pair.
     */
    public static List<LockCase> parse(String input) {
        List<NumberLine> lines = NumberLine.split(input);
        boolean pairsFollow = lines.size() > 1
                && lines.get(0).words().size() == 1
                && lines.get(1).words().size() == 2;
        try {
            return parse(lines, !pairsFollow);
        } catch (BadInput likelier) {
            try {
                return parse(lines, pairsFollow);
            } catch (BadInput e) {
                throw likelier;
            }
        }
    }

    private static List<LockCase> parse(List<NumberLine> lines, boolean counted) {
        Reader reader = new Reader(lines);
        int count = counted ? reader.next(1, MOST, Message.of("lock.case-count")) : 1;
        List<LockCase> cases = new ArrayList<>();
        for (int number = 1; number <= count; number++) {
            cases.add(read(reader, number));
        }
        if (reader.hasNext()) {
            throw counted
                    ? reader.line().complaint("lock.extra-input", count)
                    : reader.line().complaint("lock.extra-segments");
        }
        return cases;
    }

    private static LockCase read(Reader reader, int number) {
        int pairs = reader.next(0, MOST, Message.of("lock.segment-count", number));
        Set<Edge> seen = new HashSet<>();
        Set<Message> notes = new LinkedHashSet<>();
        for (int pair = 1; pair <= pairs; pair++) {
            Message what = Message.of("lock.segment-dot", pair, number);
            reader.expectPair(what);
            Edge segment =
                    Edge.of(reader.next(1, Pad.PHONE.dots(), what) - 1, reader.next(1, Pad.PHONE.dots(), what) - 1);
            String label = Marks.label(segment, Pad.PHONE);
            if (segment.low() == segment.high()) {
                notes.add(Message.of("lock.note-same-dot", number, label));
            }
            if (!seen.add(segment)) {
                notes.add(Message.of("lock.note-repeated", number, label));
            }
        }
        return new LockCase(LockQuestion.DEFAULT.with(new Marks(List.copyOf(seen), List.of())), List.copyOf(notes));
    }

    private static final class Reader {
        private final List<NumberLine> lines;
        private int line;
        private int word;

        Reader(List<NumberLine> lines) {
            if (lines.isEmpty()) {
                throw new BadInput("lock.no-input");
            }
            this.lines = lines;
        }

        boolean hasNext() {
            return line < lines.size();
        }

        NumberLine line() {
            return lines.get(Math.min(line, lines.size() - 1));
        }

        /** Half a pair on a line would shift every later number, so it is caught where it stands. */
        void expectPair(Message what) {
            if (hasNext() && word == line().words().size() - 1) {
                throw line().complaint("lock.missing", what);
            }
        }

        int next(int least, int most, Message what) {
            if (!hasNext()) {
                throw line().complaint("lock.ends-early", what);
            }
            int value = line().get(word, least, most, what);
            if (++word == line().words().size()) {
                line++;
                word = 0;
            }
            return value;
        }
    }
}

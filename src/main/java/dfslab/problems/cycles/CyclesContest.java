package dfslab.problems.cycles;

import static java.util.stream.Collectors.joining;

import dfslab.engine.graph.text.ContestGraph;
import dfslab.engine.judge.Contest;
import dfslab.engine.judge.ContestInput;
import dfslab.engine.question.Question;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.text.Message;
import dfslab.problems.graph.Network;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** How programs for the cycles problem go about it. */
final class CyclesContest implements Contest {
    private static final int VERTICES = 20;

    @Override
    public Message format() {
        return Message.of("cycles.format");
    }

    @Override
    public ContestInput sample() {
        return inputOf(numbering(), row -> {}, 5);
    }

    @Override
    public List<ContestInput> tests() {
        Random random = new Random(1);
        Supplier<List<Integer>> renumbered = () -> {
            List<Integer> numbers = numbering();
            Collections.shuffle(numbers, random);
            return numbers;
        };
        return List.of(
                inputOf(numbering(), Collections::reverse, 5),
                inputOf(numbering(), row -> {}, 5, 3),
                inputOf(renumbered.get(), row -> {}, 20, 20),
                inputOf(
                        renumbered.get(),
                        row -> Collections.shuffle(row, random),
                        IntStream.rangeClosed(1, VERTICES).toArray()));
    }

    @Override
    public Message testsCover() {
        return Message.of("cycles.tests-cover");
    }

    private static List<Integer> numbering() {
        return new ArrayList<>(IntStream.rangeClosed(1, VERTICES).boxed().toList());
    }

    /**
     * The dodecahedron, and starts on it.
     *
     * @param numbers what each vertex is called
     * @param arrange changes the order of a row, which begins sorted
     */
    private static ContestInput inputOf(List<Integer> numbers, Consumer<List<Integer>> arrange, int... starts) {
        StringBuilder rows = new StringBuilder();
        for (int number = 1; number <= VERTICES; number++) {
            List<Integer> row = new ArrayList<>(Network.DODECAHEDRON
                    .graph()
                    .neighbours(numbers.indexOf(number))
                    .mapToObj(numbers::get)
                    .sorted()
                    .toList());
            arrange.accept(row);
            rows.append(row.stream().map(String::valueOf).collect(joining(" ", "", "\n")));
        }
        return new ContestInput(
                IntStream.of(starts).mapToObj(start -> start + "\n").toList(),
                cases -> rows + String.join("", cases) + "0\n");
    }

    @Override
    public List<Question> cases(String input) {
        return List.copyOf(CyclesJudge.questions(ContestGraph.parse(input)));
    }

    @Override
    public boolean mayBeSolvedBy(Set<String> numbers, boolean readsInput) {
        return readsInput && !Collections.disjoint(numbers, Set.of("19", "20", "21"));
    }

    @Override
    public List<Numbering> numberings(Question question) {
        int size = ((CyclesQuestion) question).graph().size();
        return List.of(Numbering.from(1, size), Numbering.from(0, size));
    }

    @Override
    public int origin(Question question) {
        return ((CyclesQuestion) question).start();
    }

    @Override
    public boolean joins(Question question, int from, int to) {
        return ((CyclesQuestion) question).graph().joins(from, to);
    }

    /** A program makes one call for the start, or else one for each of its neighbours. */
    @Override
    public List<Case> casesOf(List<Start> starts, List<Question> cases, boolean whole) {
        CyclesQuestion first = (CyclesQuestion) cases.get(0);
        boolean fromNeighbours = (starts.size() > 1 || !whole)
                && starts.stream()
                        .limit(2)
                        .allMatch(start -> start.place() != NONE && joins(first, first.start(), start.place()));
        List<Case> found = new ArrayList<>();
        int number = 0;
        Set<Integer> taken = new HashSet<>();
        for (Start start : starts) {
            if (fromNeighbours) {
                boolean isOver = taken.size() == first.graph().degree(origin(cases.get(number)))
                        || taken.contains(start.place());
                if (isOver && number + 1 < cases.size()) {
                    number++;
                    taken.clear();
                }
                taken.add(start.place());
                found.add(new Case(number, cases.get(number)));
            } else if (number < cases.size() && origin(cases.get(number)) == start.place()) {
                found.add(new Case(number, cases.get(number)));
                number++;
            } else {
                found.add(new Case(NONE, start.place() == NONE ? first : first.withStart(start.place())));
            }
        }
        return found;
    }

    /** Some leave the start unmarked, so that a route can close on it. A path that comes back early then finds nothing. */
    @Override
    public boolean excuses(Path path) {
        return path.last() == path.get(0);
    }

    @Override
    public Message whyIllegal(Question question, Call call, int vertex) {
        if (vertex == NONE) {
            return Message.of("cycles.illegal-off");
        }
        return Message.of(
                joins(question, call.move(), vertex) ? "illegal.visited" : "cycles.illegal-apart",
                question.notation().move(call.move()),
                question.notation().move(vertex));
    }

    /** The colon after a route's number. */
    @Override
    public boolean isTypical(String code) {
        return Contest.hasAll(code, "[\"'](%d|\\{\\w*})?: {0,2}(%d ?|%s)?[\"']|: {2}[%{]") && !code.contains("Case");
    }
}

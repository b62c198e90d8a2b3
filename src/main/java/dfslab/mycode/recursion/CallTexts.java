package dfslab.mycode.recursion;

import static java.util.stream.Collectors.joining;

import dfslab.engine.text.InputText;
import dfslab.mycode.log.CallTree;
import dfslab.mycode.log.Values;
import dfslab.mycode.source.Probe;
import dfslab.mycode.source.SourceLanguage;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes recorded calls: in full, with the names of their parameters, or as briefly as tells them apart. */
final class CallTexts {
    private static final int SAMPLE = 2_000;
    private static final int LONGEST_WITH_NAME = 12;
    private static final int LONGEST_COLLECTION = 14;
    private static final int LONGEST_LEFT_OUT = 6;
    private static final int LONGEST_IN_A_SENTENCE = 90;

    private final CallTree calls;
    private final SourceLanguage language;

    /** For each function, the parameters that a brief label leaves out. */
    private final Map<Probe, BitSet> leftOut = new HashMap<>();

    private final boolean namesFunction;

    /** @param drawn the names of the variables that are drawn beside the tree */
    CallTexts(CallTree calls, SourceLanguage language, Set<String> drawn) {
        this.calls = calls;
        this.language = language;
        List<Integer> sample = IntStream.iterate(
                        0, call -> call < calls.size(), call -> call + 1 + call / SAMPLE * (calls.size() / SAMPLE))
                .boxed()
                .toList();
        sample.stream()
                .collect(Collectors.groupingBy(calls::probeOf))
                .forEach((probe, some) -> leftOut.put(probe, dull(probe, some, drawn)));
        namesFunction = leftOut.size() > 1
                || sample.stream()
                        .allMatch(call -> calls.probeOf(call).function().length()
                                        + briefArguments(call).length()
                                        + 2
                                <= LONGEST_WITH_NAME);
    }

    /** The parameters that never change, and the long collections that are drawn anyway, unless that is all of them. */
    private BitSet dull(Probe probe, List<Integer> some, Set<String> drawn) {
        List<List<String>> arguments = some.stream().map(calls::argumentsOf).toList();
        int count = arguments.stream().mapToInt(List::size).min().orElseThrow();
        BitSet constant = new BitSet();
        BitSet dull = new BitSet();
        for (int index = 0; index < Math.min(count, probe.expressions().size()); index++) {
            int at = index;
            constant.set(
                    at, arguments.stream().map(all -> all.get(at)).distinct().count() == 1);
            dull.set(
                    at,
                    drawn.contains(probe.expressions().get(at))
                            && arguments.stream()
                                    .map(all -> shown(all.get(at)))
                                    .anyMatch(text -> text.length() > LONGEST_COLLECTION || text.equals("…")));
        }
        dull.or(constant);
        return dull.cardinality() < count ? dull : constant.cardinality() < count ? constant : new BitSet();
    }

    String shown(String value) {
        return Values.shown(value, language);
    }

    String full(int call) {
        return calls.probeOf(call).function()
                + calls.argumentsOf(call).stream().map(this::shown).collect(joining(", ", "(", ")"));
    }

    /** In full, if that leaves room for the rest of a sentence. */
    String inSentence(int call) {
        String full = full(call);
        return full.length() <= LONGEST_IN_A_SENTENCE
                ? full
                : calls.probeOf(call).function()
                        + calls.argumentsOf(call).stream()
                                .map(value -> InputText.excerpt(shown(value), 20))
                                .collect(joining(", ", "(", ")"));
    }

    /** The values that a brief label leaves out are cut short, so that the others fit. */
    String named(int call) {
        List<String> names = calls.probeOf(call).expressions();
        List<String> values = calls.argumentsOf(call);
        return calls.probeOf(call).function()
                + IntStream.range(0, Math.min(names.size(), values.size()))
                        .mapToObj(at -> names.get(at) + "="
                                + InputText.excerpt(
                                        shown(values.get(at)),
                                        leftOutOf(call).get(at) ? LONGEST_LEFT_OUT : LONGEST_IN_A_SENTENCE))
                        .collect(joining(", ", "(", ")"));
    }

    String brief(int call) {
        String arguments = briefArguments(call);
        return namesFunction || arguments.isEmpty()
                ? calls.probeOf(call).function() + "(" + arguments + ")"
                : arguments;
    }

    private BitSet leftOutOf(int call) {
        return leftOut.getOrDefault(calls.probeOf(call), new BitSet());
    }

    private String briefArguments(int call) {
        List<String> values = calls.argumentsOf(call);
        return IntStream.range(0, values.size())
                .filter(at -> !leftOutOf(call).get(at))
                .mapToObj(at -> shown(values.get(at))
                        .replaceAll("^['\"]([^ ,]+)['\"]$", "$1")
                        .replace(", ", ","))
                .collect(joining(", "));
    }

    Optional<String> result(int call) {
        return calls.resultOf(call).map(this::shown);
    }
}

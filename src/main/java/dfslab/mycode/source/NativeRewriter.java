package dfslab.mycode.source;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Puts the recording into a C or C++ program, with the macros of {@code tracer.h}. */
final class NativeRewriter implements Rewriter {
    /** What LeetCode gives to a solution without its asking. */
    private static final String PRELUDE = """
            #ifdef __cplusplus
            #include <bits/stdc++.h>
            using namespace std;
            #else
            #include <limits.h>
            #include <math.h>
            #include <stdbool.h>
            #include <stdio.h>
            #include <stdlib.h>
            #include <string.h>
            #endif
            #line 1
            """;

    private final Outline outline;
    private final Code code;
    private final CallGraph<Routine> graph;
    private final NativeValues values;
    private final boolean countsOutput;

    /** @param countsOutput whether what is printed has to be placed among the calls */
    NativeRewriter(Outline outline, boolean countsOutput) {
        this.outline = outline;
        this.countsOutput = countsOutput;
        code = outline.code();
        graph = outline.callGraph();
        values = new NativeValues(outline);
    }

    @Override
    public List<Probe> probes(String name) {
        return outline.routines().stream()
                .filter(routine -> name.isEmpty()
                        ? graph.isRecursive(routine, false)
                        : routine.name().equals(name))
                .map(routine -> new Probe(
                        routine.name(),
                        routine.line(),
                        shownParameters(routine),
                        !name.isEmpty() || graph.isRecursive(routine, true)))
                .toList();
    }

    /** A lambda is passed to itself, which says nothing. */
    private List<String> shownParameters(Routine routine) {
        List<String> all = routine.parameters();
        boolean passesItself = routine.isLambda(code)
                && outline.callsOf(routine)
                        .anyMatch(at -> !code.is(at, routine.name()) || code.is(at + 2, routine.name()));
        return passesItself ? all.subList(1, all.size()) : all;
    }

    @Override
    public Copy copy(Edits edits, List<Probe> probes, Detail detail, String call) {
        Slots slots = new Slots(detail);
        List<Routine> traced = new ArrayList<>();
        for (Probe probe : probes) {
            outline.routines().stream()
                    .filter(routine -> routine.name().equals(probe.function())
                            && routine.line() == probe.line()
                            && !traced.contains(routine))
                    .findFirst()
                    .ifPresent(traced::add);
        }
        mend(edits, traced);
        List<Routine> marked = new ArrayList<>();
        for (Routine routine : outline.routines()) {
            int number = traced.indexOf(routine);
            if (detail != Detail.ARGUMENTS && (number >= 0 || !hasBeforeName(routine, "constexpr"))) {
                edits.after(routine.body().from() - 1, " DFSLAB_FRAME; ");
                markLines(edits, routine, number >= 0 ? resultTypeOf(routine) : Optional.empty());
                marked.add(routine);
            }
            if (number >= 0) {
                String watches =
                        detail == Detail.STATE ? values.watches(routine, graph.withHelpers(routine), slots) : "";
                edits.after(
                        routine.body().from() - 1,
                        "if (dfslab_wanted()) { %s%s} DFSLAB_ENTER(%d); "
                                .formatted(
                                        values.puts(routine, probes.get(number).expressions(), detail),
                                        watches,
                                        number));
            }
        }
        // These come last, since a call that begins a statement lies within that statement's mark.
        marked.forEach(
                routine -> outline.callsOf(routine).forEach(at -> tellOfCall(edits, at, traced.contains(routine))));
        if (!call.isEmpty()) {
            edits.insert(0, false, PRELUDE);
            edits.insert(code.source().length(), true, mainFor(TypedCall.of(call)));
        }
        return slots.copy(edits, probes);
    }

    private void mend(Edits edits, List<Routine> traced) {
        ReturnChecks.add(outline, edits);
        for (int at = 0; at < code.size(); at++) {
            if (code.is(at, "void") && code.is(at + 1, "main")) {
                // Without a value, main would end with any exit code.
                edits.replace(new Code.Span(at, at + 1), "int");
            } else if (countsOutput
                    && code.is(at, "sync_with_stdio")
                    && code.is(at + 1, "(")
                    && !code.is(at + 2, ")")) {
                // Otherwise cout would keep its output to itself until the end.
                edits.replace(code.inside(at + 1), "true");
            }
        }
        traced.forEach(routine -> beforeName(routine)
                .filter(at -> code.is(at, "constexpr"))
                .forEach(at -> edits.replace(new Code.Span(at, at + 1), "inline")));
    }

    /** The words of a function's type, from the last one back. */
    private IntStream beforeName(Routine routine) {
        return IntStream.iterate(
                routine.head() - 1,
                at -> at >= 0 && !code.is(at, ";", "{", "}", ":"),
                at -> Math.min(at, code.partner(at)) - 1);
    }

    private boolean hasBeforeName(Routine routine, String... words) {
        return beforeName(routine).anyMatch(at -> code.is(at, words));
    }

    /** Empty if a function returns nothing, or a reference, which a copy would break. */
    private Optional<String> resultTypeOf(Routine routine) {
        OptionalInt arrow = IntStream.range(
                        routine.parameterList().to(), routine.body().from())
                .filter(at -> code.is(at, "->"))
                .findFirst();
        if (arrow.isPresent()) {
            return Optional.of(code.text(
                            new Code.Span(arrow.getAsInt() + 1, routine.body().from() - 1)))
                    .filter(type -> !type.equals("void"));
        }
        if ((hasBeforeName(routine, "void") && !code.is(routine.head() - 1, "*")) || code.is(routine.head() - 1, "&")) {
            return Optional.empty();
        }
        return Optional.of(
                routine.isLambda(code) || hasBeforeName(routine, "auto")
                        ? "auto"
                        : "__typeof__(%s(%s))".formatted(routine.name(), String.join(", ", routine.parameters())));
    }

    /** Each statement notes its line, so that a call or a crash can be placed. */
    private void markLines(Edits edits, Routine routine, Optional<String> resultType) {
        // A local variable could hide the function or a parameter, so the type is named before there is any.
        resultType
                .filter(type -> !type.equals("auto"))
                .ifPresent(type -> edits.after(routine.body().from() - 1, "typedef " + type + " dfslab_type; "));
        List<Statements.Statement> statements = Statements.of(code, routine.body());
        for (Statements.Statement statement : statements) {
            int first = statement.span().from();
            if (!code.is(first, "{") || statement.loop() >= 0) {
                edits.before(first, (statement.needsBraces() ? " { " : " ") + lineMark(first) + "; ");
            }
            if (resultType.isPresent() && givesValue(statement)) {
                edits.replace(
                        new Code.Span(first, first + 1),
                        "{ " + (resultType.get().equals("auto") ? "auto" : "dfslab_type") + " dfslab_result = ");
            }
        }
        for (int index = statements.size() - 1; index >= 0; index--) {
            Statements.Statement statement = statements.get(index);
            int last = statement.span().to() - 1;
            if (resultType.isPresent() && givesValue(statement)) {
                edits.after(
                        last,
                        " if (dfslab_wanted()) { DFSLAB_VALUE(DFSLAB_PUT(dfslab_result), 0); dfslab_give(); } return dfslab_result; }");
            }
            if (statement.needsBraces() && (!code.is(statement.span().from(), "{") || statement.loop() >= 0)) {
                edits.after(last, statement.loop() >= 0 ? " " + lineMark(statement.loop()) + "; }" : " }");
            }
        }
    }

    private boolean givesValue(Statements.Statement statement) {
        return code.is(statement.span().from(), "return")
                && !code.is(statement.span().from() + 1, ";");
    }

    private String lineMark(int at) {
        return "DFSLAB_AT(" + code.get(at).line() + ")";
    }

    /** A statement may have several lines, and only the caller knows how long the arrays are that it passes. */
    private void tellOfCall(Edits edits, int name, boolean isTraced) {
        String arrays = values.arraysPassedAt(name)
                .map(array -> "DFSLAB_KNOW(" + array + "), ")
                .collect(joining());
        if ((isTraced || !arrays.isEmpty()) && outline.around(name).isPresent()) {
            edits.before(code.chainStart(name), "(" + lineMark(name) + ", " + arrays);
            edits.after(code.partner(name + 1), ")");
        }
    }

    private String mainFor(TypedCall call) {
        Routine routine = outline.routines().stream()
                .filter(each -> each.name().equals(call.function())
                        && each.parameters().size() >= call.arguments().size())
                .findFirst()
                .orElseThrow(call::unknown);
        List<Code.Span> declarations = code.items(routine.parameterList(), true);
        List<Variable> parameters = Variable.parametersOf(code, routine).stream()
                .limit(call.arguments().size())
                .toList();
        StringBuilder main = new StringBuilder("\n#line 1 \"call\"\nint main() { ");
        for (int at = 0; at < parameters.size(); at++) {
            Variable parameter = parameters.get(at);
            String type = code.text(new Code.Span(declarations.get(at).from(), parameter.at()))
                    .replace("&", "");
            String argument = call.arguments().get(at);
            boolean isArray = parameter.rank() > 0 && argument.matches("[\\[{\"].*");
            main.append(isArray ? type.replaceFirst("\\*\\s*$", "") : type)
                    .append(" dfslab_")
                    .append(parameter.name())
                    .append(isArray ? "[] = " : " = ")
                    .append(TypedCall.literal(argument, type + (isArray ? "[]" : ""), "{", "}"))
                    .append(isArray ? "; DFSLAB_KNOW(dfslab_" + parameter.name() + "); " : "; ");
        }
        String owner = IntStream.range(0, routine.head())
                .filter(at ->
                        code.is(at, "class", "struct") && code.is(at + 2, "{") && code.partner(at + 2) > routine.head())
                .mapToObj(at -> code.text(at + 1) + "().")
                .findFirst()
                .orElse("");
        String made = owner
                + routine.name()
                + parameters.stream()
                        .map(parameter -> "dfslab_" + parameter.name())
                        .collect(joining(", ", "(", ")"));
        return main
                + (resultTypeOf(routine).isEmpty()
                        ? made + ";"
                        : "__typeof__(%1$s) dfslab_result = %1$s; dfslab_begin_printing(); DFSLAB_PUT(dfslab_result); dfslab_print();"
                                .formatted(made))
                + " return 0; }\n";
    }
}

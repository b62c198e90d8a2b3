package dfslab.mycode.source;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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

    private static final Pattern UNSYNCED = Pattern.compile("(::|\\.)\\s*sync_with_stdio\\s*\\((?!\\s*\\))");
    private static final Pattern GNU_ONLY = Pattern.compile("\\b__(gcd|lg)\\b");

    private final Outline outline;
    private final Macros macros;
    private final Code code;
    private final CallGraph<Routine> graph;
    private final NativeValues values;
    private final boolean countsOutput;

    /** @param countsOutput whether what is printed has to be placed among the calls */
    NativeRewriter(Outline outline, boolean countsOutput) {
        this.outline = outline;
        this.countsOutput = countsOutput;
        code = outline.code();
        macros = new Macros(code);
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
        placeOutput(edits, slots);
        List<Routine> marked = new ArrayList<>();
        for (Routine routine : outline.routines()) {
            int number = traced.indexOf(routine);
            if (detail != Detail.ARGUMENTS && (number >= 0 || !hasBeforeName(routine, "constexpr"))) {
                edits.after(routine.body().from() - 1, " DFSLAB_FRAME; ");
                markLines(
                        edits,
                        routine,
                        number >= 0 && !noticesCopies(routine) ? resultTypeOf(routine) : Optional.empty());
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
            }
        }
        if (GNU_ONLY.matcher(code.source()).find()) {
            edits.insert(0, false, "#include <dfslab_gnu.h>\n#line 1\n");
        }
        traced.forEach(routine -> beforeName(routine)
                .filter(at -> code.is(at, "constexpr"))
                .forEach(at -> edits.replace(new Code.Span(at, at + 1), "inline")));
    }

    /**
     * After {@code sync_with_stdio(false)}, {@code cout} keeps its output to itself until the end. Undoing that is harmless, unless the
     * program also uses C's functions on the same stream.
     */
    private void placeOutput(Edits edits, Slots slots) {
        Matcher call = UNSYNCED.matcher(code.source());
        while (call.find()) {
            if ((uses("cout") && uses("f?printf|f?puts|putchar|putc|fwrite|fclose"))
                    || (uses("cin") && uses("f?scanf|f?gets|getchar|getc|fread"))) {
                edits.insert(call.end(), false, "dfslab_never_flush() || ");
                slots.miss();
            } else if (countsOutput) {
                edits.insert(call.end(), false, "true || ");
            }
        }
    }

    private boolean uses(String words) {
        return new SourceFile("", code.source(), code.language())
                .textsOf(Lexeme.Kind.WORD)
                .anyMatch(Pattern.compile(words).asMatchPredicate());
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
        if ((hasBeforeName(routine, "void") && !code.is(routine.head() - 1, "*"))
                || code.is(routine.head() - 1, "&", "&&")) {
            return Optional.empty();
        }
        return Optional.of(
                routine.isLambda(code) || hasBeforeName(routine, "auto")
                        ? "auto"
                        : "__typeof__(%s(%s))".formatted(routine.name(), String.join(", ", routine.parameters())));
    }

    /** A result is kept in a variable to be recorded. A class with a destructor or a copy constructor could tell. */
    private boolean noticesCopies(Routine routine) {
        return !code.is(routine.head() - 1, "*")
                && beforeName(routine)
                        .filter(code::isWord)
                        .mapToObj(code::text)
                        .anyMatch(type -> code.all()
                                .indexes()
                                .filter(at -> code.is(at, type) && code.is(at + 1, "("))
                                .anyMatch(at -> code.is(at - 1, "~")
                                        || code.text(code.inside(at + 1))
                                                .matches("(const )?" + Pattern.quote(type) + "( const)? ?&[^,]*")));
    }

    /** Each statement notes its line, so that a call or a crash can be placed. */
    private void markLines(Edits edits, Routine routine, Optional<String> resultType) {
        // A local variable could hide the function or a parameter, so the type is named before there is any.
        resultType
                .filter(type -> !type.equals("auto"))
                .ifPresent(type -> edits.after(routine.body().from() - 1, "typedef " + type + " dfslab_type; "));
        List<Statements.Statement> statements = Statements.of(code, routine.body()).stream()
                .filter(statement -> !bracesWouldChange(statement))
                .toList();
        for (Statements.Statement statement : statements) {
            int first = statement.span().from();
            if (!code.is(first, "{") || statement.loop() >= 0) {
                edits.before(first, (statement.needsBraces() ? " { " : " ") + lineMark(first) + "; ");
            }
            if (resultType.isPresent() && givesValue(statement)) {
                edits.replace(
                        new Code.Span(first, first + 1),
                        "{ " + (resultType.get().equals("auto") ? "auto" : "dfslab_type") + " dfslab_result = "
                                + (needsBrackets(statement) ? "(" : ""));
            }
        }
        for (int index = statements.size() - 1; index >= 0; index--) {
            Statements.Statement statement = statements.get(index);
            int last = statement.span().to() - 1;
            if (resultType.isPresent() && givesValue(statement)) {
                edits.before(last, needsBrackets(statement) ? ")" : "");
                edits.after(
                        last,
                        " if (dfslab_wanted()) { DFSLAB_VALUE(DFSLAB_PUT(dfslab_result), 0); dfslab_give(); } return dfslab_result; }");
            }
            if (statement.needsBraces() && (!code.is(statement.span().from(), "{") || statement.loop() >= 0)) {
                edits.after(last, statement.loop() >= 0 ? " " + lineMark(statement.loop()) + "; }" : " }");
            }
        }
    }

    private boolean bracesWouldChange(Statements.Statement statement) {
        return statement.needsBraces()
                && !code.is(statement.span().from(), "{")
                && statement.span().indexes().anyMatch(at -> macros.any(code.text(at), Macros.Macro::hidesStatements));
    }

    /** In a declaration, a comma outside brackets would begin another variable. */
    private boolean needsBrackets(Statements.Statement exit) {
        return !code.is(exit.span().from() + 1, "{");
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
        if ((isTraced || !arrays.isEmpty()) && outline.around(name).isPresent() && !isQuoted(name)) {
            edits.before(code.chainStart(name), "(" + lineMark(name) + ", " + arrays);
            edits.after(code.partner(name + 1), ")");
        }
    }

    /** Whether a call is within the argument of a macro that may print its text. */
    private boolean isQuoted(int call) {
        return IntStream.range(0, call)
                .anyMatch(at -> code.partner(at) > call && macros.any(code.text(at - 1), Macros.Macro::quotes));
    }

    private String mainFor(TypedCall call) {
        Routine routine = outline.routines().stream()
                .filter(each -> each.name().equals(call.function())
                        && each.parameters().size() >= call.arguments().size())
                .findFirst()
                .orElseThrow(call::unknown);
        return NativeMain.of(code, routine, call, resultTypeOf(routine).isPresent());
    }
}

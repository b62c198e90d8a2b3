package dfslab.mycode.source;

import static java.util.stream.Collectors.joining;

import dfslab.engine.text.BadInput;
import dfslab.engine.text.InputText;
import dfslab.mycode.tracer.Tracer;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Stream;

/** Makes the copies of a program that record its calls. */
public final class Instrumenter {
    private static final String TRACER = "dfslab.mycode.tracer.Tracer";

    private final Outline outline;
    private final Code code;
    private final List<Routine> traced;
    private final List<String> given;

    /** @throws BadInput if the guidance cannot be meant for this program */
    public Instrumenter(SourceFile source, Guidance guidance) {
        outline = Outline.of(source);
        code = outline.code();
        traced = (guidance.function().isEmpty() ? outline.searches() : named(guidance.function()))
                .stream().limit(Tracer.MOST_ROUTINES).toList();
        Code vertex = new Code(guidance.vertex(), source.language());
        given = vertex.items(vertex.all(), false).stream().map(vertex::text).toList();
        if (given.size() > 2
                || vertex.all().indexes().anyMatch(at -> vertex.is(at, "=", "++", "--", "+=", "-=", ";"))) {
            throw new BadInput("code.vertex-form", InputText.excerpt(guidance.vertex()));
        }
    }

    private List<Routine> named(String name) {
        List<Routine> named = outline.routines().stream()
                .filter(routine -> routine.name().equals(name))
                .toList();
        if (named.isEmpty()) {
            throw new BadInput(
                    "code.no-function",
                    InputText.excerpt(name),
                    InputText.excerpt(
                            outline.routines().stream()
                                    .map(Routine::name)
                                    .distinct()
                                    .collect(joining(", ")),
                            120));
        }
        return named;
    }

    /** The copies to try in turn: a wrong idea of a name's scope or type shows only when one is compiled. */
    public List<Copy> copies() {
        if (given.isEmpty()) {
            return Stream.of(
                            copy(traced, routine -> Candidates.of(outline, routine), true),
                            copy(traced, Routine::parameters, false))
                    .distinct()
                    .toList();
        }
        // The user's expression may make sense in only one of the routines.
        return Stream.concat(Stream.of(traced), traced.stream().map(List::of))
                .flatMap(routines -> Stream.of(true, false).map(lines -> copy(routines, routine -> given, lines)))
                .distinct()
                .toList();
    }

    /** The copy that records nothing. */
    public Copy plain() {
        return copy(List.of(), routine -> List.of(), false);
    }

    /** The name of Java's class with {@code main}, and of the file that it has to be in. */
    public JavaNames javaNames() {
        return JavaNames.of(outline);
    }

    private Copy copy(List<Routine> routines, Function<Routine, List<String>> expressions, boolean withLines) {
        Edits edits = new Edits(code);
        FileNames.redirect(code, edits);
        // Without a value, main would end with any exit code.
        code.all()
                .indexes()
                .filter(at -> isNative() && code.is(at, "void") && code.is(at + 1, "main"))
                .forEach(at -> edits.replace(new Code.Span(at, at + 1), "int"));
        outline.routines().stream()
                .filter(routine ->
                        code.language() == SourceLanguage.JAVA && routine.name().equals("main"))
                .forEach(main -> edits.after(main.body().from() - 1, TRACER + ".begin(); "));
        if (isNative()) {
            ReturnChecks.add(outline, edits);
        }
        List<Probe> probes = new ArrayList<>();
        for (Routine routine : routines) {
            Probe probe = new Probe(
                    routine.name(),
                    routine.line(),
                    expressions.apply(routine),
                    firstCall(routine, true),
                    firstCall(routine, false));
            // Python's tracer changes the syntax tree instead, since a line cannot hold two blocks.
            if (code.language() != SourceLanguage.PYTHON) {
                record(edits, routine, probe, probes.size());
            }
            probes.add(probe);
        }
        if (withLines && code.language() != SourceLanguage.PYTHON) {
            routines.stream()
                    .flatMapToInt(outline::callsOf)
                    .distinct()
                    .filter(at -> outline.around(at).isPresent())
                    .forEach(at -> tellLine(edits, at));
        }
        return new Copy(edits.applied(), probes);
    }

    private boolean isNative() {
        return code.language() == SourceLanguage.C || code.language() == SourceLanguage.CPP;
    }

    private int firstCall(Routine routine, boolean inner) {
        return outline.callsOf(routine)
                .filter(at -> routine.body().contains(at) == inner)
                .map(at -> code.get(at).line())
                .findFirst()
                .orElse(routine.line());
    }

    private void record(Edits edits, Routine routine, Probe probe, int number) {
        String puts = probe.expressions().stream()
                .map(isNative() ? Instrumenter::nativePut : Instrumenter::javaPut)
                .collect(joining(" "));
        if (isNative()) {
            edits.after(routine.body().from() - 1, "dfslab_probing = 1; " + puts + " DFSLAB_ENTER(" + number + "); ");
        } else {
            edits.after(
                    routine.body().from() - 1,
                    puts + " " + TRACER + " dfslab$call = " + TRACER + ".enter(" + number + "); try { ");
            edits.before(
                    routine.body().to(),
                    " } catch (Throwable dfslab$e) { dfslab$call.thrown(); throw dfslab$e; }"
                            + " finally { dfslab$call.leave(); } ");
        }
    }

    private static String javaPut(String expression) {
        return "try { %s.put(%s); } catch (RuntimeException dfslab$e) { %s.put(%s.NONE); }"
                .formatted(TRACER, expression, TRACER, TRACER);
    }

    /** C and C++ check nothing, so each index and each end of a list is tested first. */
    private static String nativePut(String expression) {
        Code parts = new Code(expression, SourceLanguage.CPP);
        StringJoiner safe = new StringJoiner(" && ").add("1");
        for (int at = 1; at < parts.size(); at++) {
            if (parts.is(at, "]") && parts.partner(at) > 0) {
                int opening = parts.partner(at);
                safe.add("DFSLAB_HAS((%s), (%s))"
                        .formatted(
                                parts.text(new Code.Span(parts.chainStart(opening - 1), opening)),
                                parts.text(parts.inside(opening))));
            } else if (parts.is(at, "back", "top", "front") && parts.is(at - 1, ".") && parts.is(at + 1, "(")) {
                safe.add("!" + parts.text(new Code.Span(parts.chainStart(at), at)) + "empty()");
            } else if (parts.is(at, "->")) {
                safe.add(parts.text(new Code.Span(parts.chainStart(at - 1), at)));
            }
        }
        return "DFSLAB_PUT_IF(%s, (%s));".formatted(safe, expression);
    }

    private void tellLine(Edits edits, int name) {
        int line = code.get(name).line();
        if (isNative()) {
            edits.before(code.chainStart(name), "(dfslab_line = " + line + ", ");
            edits.after(code.partner(name + 1), ")");
        } else {
            code.items(code.inside(name + 1), true).stream().findFirst().ifPresent(argument -> {
                edits.before(argument.from(), TRACER + ".at(" + line + ", ");
                edits.after(argument.to() - 1, ")");
            });
        }
    }
}

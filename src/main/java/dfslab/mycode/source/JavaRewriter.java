package dfslab.mycode.source;

import static java.util.stream.Collectors.joining;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.PackageDeclaration;
import com.github.javaparser.ast.body.CallableDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.MethodReferenceExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ReturnStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.type.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts the recording into a Java program. One that cannot be parsed is left as it is, for the compiler to say why. */
final class JavaRewriter implements Rewriter {
    static final String TRACER = "dfslab.mycode.tracer.Tracer";

    /** What LeetCode gives to a solution without its asking. */
    private static final String PRELUDE = "import java.util.*; import java.math.*; ";

    private final int[] lineStarts;
    private final Optional<? extends Node> unit;
    private final List<MethodDeclaration> methods;
    private final List<MethodCallExpr> calls;
    private final CallGraph<MethodDeclaration> graph = new CallGraph<>();

    JavaRewriter(String text) {
        lineStarts = IntStream.rangeClosed(0, text.length())
                .filter(at -> at == 0 || text.charAt(at - 1) == '\n')
                .toArray();
        unit = new JavaParser(new ParserConfiguration()
                        .setLanguageLevel(ParserConfiguration.LanguageLevel.JAVA_25)
                        .setAttributeComments(false))
                .parse(text)
                .getResult();
        methods = all(MethodDeclaration.class).stream()
                .filter(method -> method.getBody().isPresent())
                .toList();
        calls = all(MethodCallExpr.class);
        for (MethodCallExpr call : calls) {
            List<MethodDeclaration> fitting =
                    fitting(call.getNameAsString(), call.getArguments().size());
            boolean isSure = fitting.size() == 1
                    && call.getScope()
                            .map(scope -> scope.isThisExpr() || scope.toString().equals(ownerOf(fitting.get(0))))
                            .orElse(true);
            around(call).ifPresent(caller -> fitting.forEach(callee -> graph.add(caller, callee, isSure)));
        }
        for (MethodReferenceExpr reference : all(MethodReferenceExpr.class)) {
            around(reference)
                    .ifPresent(caller -> methods.stream()
                            .filter(method -> method.getNameAsString().equals(reference.getIdentifier()))
                            .forEach(callee -> graph.add(caller, callee, false)));
        }
    }

    private <T extends Node> List<T> all(Class<T> kind) {
        return unit.map(whole -> whole.findAll(kind)).orElse(List.of());
    }

    static Stream<Node> ancestorsOf(Node node) {
        return Stream.iterate(
                        node.getParentNode(),
                        Optional::isPresent,
                        parent -> parent.orElseThrow().getParentNode())
                .map(Optional::orElseThrow);
    }

    private static Optional<MethodDeclaration> around(Node node) {
        return ancestorsOf(node)
                .filter(CallableDeclaration.class::isInstance)
                .findFirst()
                .filter(MethodDeclaration.class::isInstance)
                .map(MethodDeclaration.class::cast);
    }

    private static String ownerOf(MethodDeclaration method) {
        return method.getParentNode().orElseThrow() instanceof TypeDeclaration<?> type ? type.getNameAsString() : "";
    }

    private List<MethodDeclaration> fitting(String name, int arguments) {
        return methods.stream()
                .filter(method -> method.getNameAsString().equals(name)
                        && (method.getParameters().size() == arguments || method.isVariableArityMethod()))
                .toList();
    }

    private static int lineOf(Node node) {
        return node.getBegin().orElseThrow().line;
    }

    private int startOf(Node node) {
        return lineStarts[lineOf(node) - 1] + node.getBegin().orElseThrow().column - 1;
    }

    private int endOf(Node node) {
        return lineStarts[node.getEnd().orElseThrow().line - 1] + node.getEnd().orElseThrow().column;
    }

    @Override
    public List<Probe> probes(String name) {
        return methods.stream()
                .filter(method -> name.isEmpty()
                        ? graph.isRecursive(method, false)
                        : method.getNameAsString().equals(name))
                .map(method -> new Probe(
                        method.getNameAsString(),
                        lineOf(method.getName()),
                        method.getParameters().stream()
                                .map(Parameter::getNameAsString)
                                .toList(),
                        !name.isEmpty() || graph.isRecursive(method, true)))
                .toList();
    }

    @Override
    public Copy copy(Edits edits, List<Probe> probes, Detail detail, String call) {
        Slots slots = new Slots(detail);
        Set<Integer> done = new HashSet<>();
        for (int number = 0; number < probes.size(); number++) {
            Probe probe = probes.get(number);
            int routine = number;
            methods.stream()
                    .filter(method -> method.getNameAsString().equals(probe.function())
                            && lineOf(method.getName()) == probe.line()
                            && done.add(startOf(method)))
                    .findFirst()
                    .ifPresent(method -> record(edits, method, probe, routine, detail, slots));
        }
        if (detail != Detail.ARGUMENTS) {
            calls.stream()
                    .filter(each ->
                            probes.stream().anyMatch(probe -> probe.function().equals(each.getNameAsString())))
                    .forEach(each -> tellLine(edits, each));
        }
        if (!call.isEmpty() && !methods.isEmpty()) {
            addMain(edits, TypedCall.of(call));
        }
        return slots.copy(edits, probes);
    }

    private void record(Edits edits, MethodDeclaration method, Probe probe, int number, Detail detail, Slots slots) {
        BlockStmt body = method.getBody().orElseThrow();
        Type type = method.getType();
        boolean gives = detail != Detail.ARGUMENTS && !type.isVoidType();
        JavaState state =
                detail == Detail.STATE ? JavaState.of(method, graph.withHelpers(method), slots) : JavaState.NONE;
        String puts = probe.expressions().stream()
                .map(each -> "try { %s.put(%s); } catch (RuntimeException dfslab$e) { %s.put(null); } "
                        .formatted(TRACER, each, TRACER))
                .collect(joining());
        String nothing = !type.isPrimitiveType() ? "null" : type.asString().equals("boolean") ? "false" : "0";
        edits.insert(
                startOf(body) + 1,
                false,
                (gives ? type.asString() + " dfslab$result = " + nothing + "; " : "")
                        + state.declarations()
                        + "if (%s.wanted()) { %s%s} int dfslab$depth = %s.enter(%d); boolean dfslab$thrown = false; try { "
                                .formatted(TRACER, puts, state.looks(), TRACER, number));
        edits.insert(
                endOf(body) - 1,
                true,
                " } catch (Throwable dfslab$e) { dfslab$thrown = true; throw dfslab$e; }"
                        + " finally { if (%s.wanted()) { %s%s} %s.leave(dfslab$depth, dfslab$thrown); } "
                                .formatted(
                                        TRACER,
                                        state.looks(),
                                        gives ? "if (!dfslab$thrown) " + TRACER + ".put(dfslab$result); " : "",
                                        TRACER));
        for (ReturnStmt exit : gives ? body.findAll(ReturnStmt.class) : List.<ReturnStmt>of()) {
            boolean isOwn = ancestorsOf(exit)
                    .filter(node -> node instanceof LambdaExpr || node instanceof CallableDeclaration)
                    .findFirst()
                    .filter(node -> startOf(node) == startOf(method))
                    .isPresent();
            exit.getExpression()
                    .filter(any -> isOwn)
                    .ifPresent(value -> edits.insert(startOf(value), true, " dfslab$result = "));
        }
    }

    private void tellLine(Edits edits, MethodCallExpr call) {
        int line = lineOf(call.getName());
        Optional<Expression> argument = call.getArguments().stream()
                .filter(each -> !each.isLambdaExpr() && !each.isMethodReferenceExpr() && !each.isNullLiteralExpr())
                .findFirst();
        if (argument.isPresent()) {
            edits.insert(startOf(argument.get()), true, TRACER + ".at(" + line + ", ");
            edits.insert(endOf(argument.get()), false, ")");
        } else {
            ancestorsOf(call)
                    .filter(node -> node instanceof Statement statement
                            && !statement.isExplicitConstructorInvocationStmt()
                            && node.getParentNode().orElseThrow() instanceof BlockStmt)
                    .findFirst()
                    .ifPresent(statement -> edits.insert(startOf(statement), true, TRACER + ".at(" + line + "); "));
        }
    }

    /** The main method goes into the method's own class, where it may call a private one too. */
    private void addMain(Edits edits, TypedCall call) {
        MethodDeclaration method = fitting(call.function(), call.arguments().size()).stream()
                .findFirst()
                .orElseThrow(call::unknown);
        StringBuilder main = new StringBuilder(" public static void main(String[] dfslab$args) throws Throwable { ");
        List<String> names = new ArrayList<>();
        for (int at = 0;
                at < Math.min(call.arguments().size(), method.getParameters().size());
                at++) {
            Parameter parameter = method.getParameter(at);
            String type = parameter.getTypeAsString();
            boolean isArray = parameter.getType().isArrayType();
            main.append("%s %s = %s; "
                    .formatted(
                            type,
                            parameter.getNameAsString(),
                            TypedCall.literal(
                                    call.arguments().get(at),
                                    type,
                                    isArray ? "{" : "new ArrayList<>(Arrays.asList(",
                                    isArray ? "}" : "))")));
            names.add(parameter.getNameAsString());
        }
        String made = (method.isStatic() ? "" : "new " + ownerOf(method) + "().") + call.function() + "("
                + String.join(", ", names) + ")";
        edits.insert(
                endOf(method),
                false,
                main + (method.getType().isVoidType() ? made : TRACER + ".print(" + made + ")") + "; }");
        edits.insert(
                all(PackageDeclaration.class).stream()
                        .mapToInt(this::endOf)
                        .findFirst()
                        .orElse(0),
                false,
                PRELUDE);
    }
}

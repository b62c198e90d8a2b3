package dfslab.mycode.source;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The code that looks at a method's state: the arrays and collections that it is passed, and the fields that it or its helpers name.
 * The log shows which of them change, so nothing here needs to know what writes to them.
 *
 * @param declarations keep what was passed, since a parameter may be given another value
 */
record JavaState(String declarations, String looks) {
    static final JavaState NONE = new JavaState("", "");

    private static final Pattern COLLECTION =
            Pattern.compile(".*(\\]|List|Set|Map|Deque|Queue|Stack|Vector|Collection|StringBu\\w+)(<.*)?");

    static JavaState of(MethodDeclaration method, List<MethodDeclaration> withHelpers, Slots slots) {
        StringBuilder declarations = new StringBuilder();
        Map<String, String> expressions = new LinkedHashMap<>();
        for (Parameter parameter : method.getParameters()) {
            if (COLLECTION.matcher(parameter.getTypeAsString()).matches()) {
                declarations.append("Object dfslab$_%1$s = %1$s; ".formatted(parameter.getNameAsString()));
                expressions.put(parameter.getNameAsString(), "dfslab$_" + parameter.getNameAsString());
            }
        }
        Map<String, String> visible = fieldsSeenFrom(method);
        Set<String> fields = method.findRootNode().findAll(FieldDeclaration.class).stream()
                .flatMap(field -> field.getVariables().stream())
                .map(VariableDeclarator::getNameAsString)
                .collect(Collectors.toSet());
        for (MethodDeclaration each : withHelpers) {
            for (String name : namedIn(each).filter(fields::contains).toList()) {
                if (visible.containsKey(name)) {
                    expressions.putIfAbsent(name, visible.get(name));
                } else {
                    slots.miss();
                }
            }
            if (each.findAll(FieldAccessExpr.class).stream()
                    .anyMatch(field -> !isOfThisOrAClass(field) && mayBeWritten(field))) {
                slots.miss();
            }
        }
        StringBuilder looks = new StringBuilder();
        expressions.forEach((name, expression) -> slots.of(name)
                .ifPresent(
                        slot -> looks.append("%s.watch(%d, %s); ".formatted(JavaRewriter.TRACER, slot, expression))));
        return new JavaState(declarations.toString(), looks.toString());
    }

    private static boolean isOfThisOrAClass(FieldAccessExpr field) {
        return field.getScope().isThisExpr()
                || Character.isUpperCase(field.getScope().toString().charAt(0));
    }

    /** Reading a number is harmless. An assignment is not, and what is indexed or called might be changed. */
    private static boolean mayBeWritten(FieldAccessExpr field) {
        Node parent = field.getParentNode().orElseThrow();
        return parent instanceof UnaryExpr
                || (parent instanceof AssignExpr assignment
                        && assignment.getTarget().equals(field))
                || (parent instanceof Expression use
                        && (use.isArrayAccessExpr()
                                || (use.isMethodCallExpr()
                                        && use.asMethodCallExpr().getScope().equals(Optional.of(field)))));
    }

    private static Stream<String> namedIn(MethodDeclaration method) {
        Set<String> own = Stream.concat(
                        method.findAll(Parameter.class).stream().map(Parameter::getNameAsString),
                        method.findAll(VariableDeclarator.class).stream().map(VariableDeclarator::getNameAsString))
                .collect(Collectors.toSet());
        return Stream.concat(
                method.findAll(NameExpr.class).stream()
                        .map(NameExpr::getNameAsString)
                        .filter(name -> !own.contains(name)),
                method.findAll(FieldAccessExpr.class).stream()
                        .filter(JavaState::isOfThisOrAClass)
                        .map(FieldAccessExpr::getNameAsString));
    }

    /** The fields of the classes around a method, each with an expression that no parameter can hide. */
    private static Map<String, String> fieldsSeenFrom(MethodDeclaration method) {
        Map<String, String> visible = new HashMap<>();
        boolean hasThis = !method.isStatic();
        for (Node node : JavaRewriter.ancestorsOf(method).toList()) {
            if (node instanceof TypeDeclaration<?> type) {
                for (FieldDeclaration field : type.getFields()) {
                    if (field.isStatic() || hasThis) {
                        field.getVariables()
                                .forEach(variable -> visible.putIfAbsent(
                                        variable.getNameAsString(),
                                        type.getNameAsString()
                                                + (field.isStatic() ? "." : ".this.")
                                                + variable.getNameAsString()));
                    }
                }
                hasThis &= !type.isStatic();
            }
        }
        return visible;
    }
}

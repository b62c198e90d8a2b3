package dfslab.mycode.source;

import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The code that looks at a method's state: the arrays and collections that it is passed, and the fields that it or its helpers name.
 * The log shows which of them change, so nothing here needs to know what writes to them.
 *
 * @param declarations keep what was passed, since a parameter may be given another value
 */
record JavaState(String declarations, String looks) {
    static final JavaState NONE = new JavaState("", "");

    /** The types whose values cannot change. A single letter is a type parameter. */
    private static final Pattern IMMUTABLE = Pattern.compile(
            "[a-z]+|[A-Z]|String|Integer|Long|Short|Byte|Double|Float|Boolean|Character|BigInteger|BigDecimal");

    static JavaState of(MethodDeclaration method, List<MethodDeclaration> withHelpers, Slots slots) {
        String function = method.getNameAsString();
        JavaReach reach = new JavaReach(method, withHelpers, slots);
        StringBuilder declarations = new StringBuilder();
        Map<String, String> expressions = new LinkedHashMap<>();
        for (Parameter parameter : method.getParameters()) {
            String type = parameter.getTypeAsString().replaceFirst("<.*>", "");
            if (parameter.isVarArgs() || !(IMMUTABLE.matcher(type).matches() || reach.isOwnType(type))) {
                declarations.append("Object dfslab$_%1$s = %1$s; ".formatted(parameter.getNameAsString()));
                expressions.put(parameter.getNameAsString(), "dfslab$_" + parameter.getNameAsString());
            }
        }
        // A field may have the name of a parameter.
        reach.sharedFields()
                .forEach((name, expression) ->
                        expressions.put(method.getParameterByName(name).isPresent() ? expression : name, expression));
        StringBuilder looks = new StringBuilder();
        expressions.forEach((name, expression) -> slots.of(function, name)
                .ifPresent(
                        slot -> looks.append("%s.watch(%d, %s); ".formatted(JavaRewriter.TRACER, slot, expression))));
        return new JavaState(declarations.toString(), looks.toString());
    }
}

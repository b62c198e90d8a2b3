package dfslab.mycode.source;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.stmt.ForEachStmt;
import java.util.regex.Pattern;

/** Tells the uses of a Java field that only read it from those that may change it. */
final class JavaWrites {
    private static final Pattern COLLECTION =
            Pattern.compile(".*(\\]|List|Set|Map|Deque|Queue|Stack|Vector|Collection|StringBu\\w+)(<.*)?");
    private static final Pattern READER = Pattern.compile(
            "size|length|is[A-Z].*|get.*|peek.*|contains.*|indexOf|charAt|substring|equals|keySet|values|entrySet|stream|forEach|toString|clone");

    private JavaWrites() {}

    /** A collection that is passed on, or given a second name, may be changed there. */
    static boolean mayChange(Node field, String type) {
        boolean isCollection = COLLECTION.matcher(type).matches();
        Node whole = field;
        Node parent = field.getParentNode().orElseThrow();
        while (takesAnItemOf(parent, whole)) {
            whole = parent;
            parent = whole.getParentNode().orElseThrow();
        }
        if (parent instanceof AssignExpr assignment && assignment.getTarget().equals(whole)) {
            return true;
        }
        if (parent instanceof UnaryExpr unary) {
            return unary.getOperator().name().endsWith("CREMENT");
        }
        if (parent instanceof MethodCallExpr call
                && call.getScope().filter(whole::equals).isPresent()) {
            // What the program's own methods change is found in their bodies.
            return isCollection
                    && (whole.equals(field) || type.matches(".*(<.*<|>\\[).*"))
                    && !READER.matcher(call.getNameAsString()).matches();
        }
        return isCollection
                && whole.equals(field)
                && !(parent instanceof ForEachStmt || parent instanceof FieldAccessExpr);
    }

    private static boolean takesAnItemOf(Node parent, Node collection) {
        return (parent instanceof ArrayAccessExpr access && access.getName().equals(collection))
                || (parent instanceof MethodCallExpr call
                        && call.getNameAsString().equals("get")
                        && call.getScope().filter(collection::equals).isPresent());
    }
}

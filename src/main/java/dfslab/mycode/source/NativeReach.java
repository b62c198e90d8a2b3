package dfslab.mycode.source;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Accounts for every word in a C or C++ function, in its helpers and in their macros. A word is a local, a variable that can be watched,
 * or known to be harmless. Any other word rules out a memo.
 */
final class NativeReach {
    private final Outline outline;
    private final Routine routine;
    private final Slots slots;
    private final Macros macros;
    private final NativeNames names;
    private final Set<String> helpers;
    private final Map<String, Variable> visible;
    private final Map<String, Variable> shared = new LinkedHashMap<>();

    private NativeReach(Outline outline, Routine routine, List<Routine> withHelpers, Slots slots) {
        this.outline = outline;
        this.routine = routine;
        this.slots = slots;
        macros = new Macros(outline.code());
        names = new NativeNames(outline.code());
        helpers = withHelpers.stream().map(Routine::name).collect(Collectors.toSet());
        visible = Variable.visibleAt(outline, routine.head());
        visible.keySet().removeAll(routine.parameters());
    }

    /** The variables outside a function that are to be watched. What cannot be watched is noted in the slots. */
    static List<Variable> sharedBy(Outline outline, Routine routine, List<Routine> withHelpers, Slots slots) {
        NativeReach reach = new NativeReach(outline, routine, withHelpers, slots);
        reach.checkParameters();
        // A lambda within a helper is read as a part of that helper.
        withHelpers.stream()
                .distinct()
                .filter(each -> each.equals(routine)
                        || withHelpers.stream().noneMatch(other -> other.body().contains(each.head())))
                .forEach(each -> reach.new Body(each).read());
        if (outline.code().all().indexes().anyMatch(at -> outline.code().is(at, "operator"))) {
            slots.miss();
        }
        return List.copyOf(reach.shared.values());
    }

    /** A parameter such as {@code Board b} looks like a copy, but is none. */
    private void checkParameters() {
        Code code = outline.code();
        for (Variable parameter : Variable.parametersOf(code, routine)) {
            if (names.isIndirectType(code.text(parameter.at() - 1))
                    && !parameter.isConstant()
                    && !parameter.hasArrowIn(code, routine)) {
                slots.leaveOut(routine.name(), parameter.name());
            }
        }
    }

    private final class Body {
        private final Routine owner;
        private final Map<String, Variable> around;
        private final Set<String> locals = new HashSet<>();
        private final Set<Macros.Macro> macrosRead = new HashSet<>();

        Body(Routine owner) {
            this.owner = owner;
            around = Variable.visibleAt(outline, owner.head());
            around.keySet().removeAll(owner.parameters());
        }

        void read() {
            read(outline.code(), owner.body(), List.of());
            NativeWrites.throughPointers(outline, owner).forEach(name -> slots.leaveOut(routine.name(), name));
        }

        private void read(Code code, Code.Span span, List<String> macroParameters) {
            noteLocals(code, span);
            for (int at = span.from(); at < span.to(); at++) {
                if (code.isWord(at) && !macroParameters.contains(code.text(at)) && !isAccountedFor(code, at)) {
                    slots.miss();
                }
            }
        }

        private void noteLocals(Code code, Code.Span span) {
            List<Variable> declared = new ArrayList<>(Variable.declaredIn(code, span, true));
            for (int at = span.from(); at < span.to(); at++) {
                if (code.is(at, "{") || (code.is(at, "(") && code.is(at - 1, "for"))) {
                    declared.addAll(Variable.declaredIn(code, code.inside(at), true));
                } else if (code.is(at, "[") && code.is(code.is(at - 1, "&", "&&") ? at - 2 : at - 1, "auto")) {
                    code.inside(at).indexes().mapToObj(code::text).forEach(locals::add);
                } else if (isDeclaredInAHead(code, at)) {
                    locals.add(code.text(at));
                }
            }
            for (Variable variable : declared) {
                locals.add(variable.name());
                if (variable.isStatic() && !variable.isConstant()) {
                    slots.leaveOut(routine.name(), variable.name());
                }
            }
        }

        /** Such as the parameter of a lambda, or the variable of a loop over a range or of a loop macro. */
        private boolean isDeclaredInAHead(Code code, int at) {
            int type = code.is(at - 1, "&", "&&", "*") ? at - 2 : at - 1;
            return (names.isType(code.text(type)) && code.is(at + 1, ",", ")", ":", "="))
                    || (code.is(type, ">") && code.is(at + 1, ":"))
                    || (code.is(at - 1, "(")
                            && code.is(at + 1, ",")
                            && macros.any(code.text(at - 2), Macros.Macro::isLoop));
        }

        private boolean isAccountedFor(Code code, int at) {
            String word = code.text(at);
            boolean isCalled = code.is(at + 1, "(");
            List<Macros.Macro> definitions = macros.behind(word);
            for (Macros.Macro macro : definitions) {
                if (macrosRead.add(macro)) {
                    read(macro.code(), macro.body(), macro.parameters());
                }
            }
            if (code.is(at - 1, ".", "->") && !code.is(at - 2, "this")) {
                return !isCalled || isKnownMethod(word) || !definitions.isEmpty();
            }
            if (helpers.contains(word) && (isCalled || !around.containsKey(word) || code.is(at - 2, word))) {
                return true;
            }
            Variable outer = code.is(at - 1, "::") || code.is(at - 2, "this")
                    ? Variable.visibleAt(outline, owner.head()).get(word)
                    : around.get(word);
            if (outer != null) {
                share(outer);
                return true;
            }
            if (owner.parameters().contains(word)) {
                // A parameter that is called may be any function, unless a lambda is passed to itself.
                return !isCalled
                        || (owner.isLambda(outline.code()) && owner.parameters().indexOf(word) == 0);
            }
            if (locals.contains(word) || !definitions.isEmpty()) {
                return true;
            }
            if (!isCalled && !names.isTypeOrConstant(word) && isDeclaredElsewhere(word)) {
                slots.leaveOut(routine.name(), word);
            }
            return names.isHarmless(word) && !hasOwnFunction(word);
        }

        private void share(Variable variable) {
            if (variable.isFixed(outline)) {
                return;
            }
            if (variable.equals(visible.get(variable.name()))) {
                shared.put(variable.name(), variable);
            } else if (!locals.contains(variable.name())) {
                slots.leaveOut(routine.name(), variable.name());
            }
        }
    }

    private boolean isKnownMethod(String word) {
        return helpers.contains(word) || NativeNames.READERS.contains(word) || NativeNames.WRITERS.contains(word);
    }

    private boolean hasOwnFunction(String word) {
        return outline.routines().stream().anyMatch(each -> each.name().equals(word));
    }

    /** Such as a member of a class whose method is defined outside it. */
    private boolean isDeclaredElsewhere(String word) {
        Code code = outline.code();
        return !hasOwnFunction(word)
                && code.all()
                        .indexes()
                        .anyMatch(at -> code.is(at, word)
                                && code.is(at + 1, ";", ",", "=", "[", "(", "{")
                                && outline.routines().stream()
                                        .noneMatch(each -> each.whole().contains(at)));
    }
}

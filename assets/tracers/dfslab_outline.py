"""Finds a program's functions, which of them are recursive, and the variables that they can reach."""

import ast
from typing import Dict, Iterator, List, Optional, Set, Tuple

SELVES = ("self", "cls")


def own_nodes(scope: ast.AST) -> Iterator[ast.AST]:
    """All that a function or the module holds, without the bodies of the functions and classes in it."""
    for child in ast.iter_child_nodes(scope):
        yield child
        if not isinstance(child, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            yield from own_nodes(child)


def stored_in(nodes: List[ast.AST]) -> Set[str]:
    return {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}


class Function:
    def __init__(self, node: ast.FunctionDef, outer: Optional["Function"], owner: Optional[str]) -> None:
        self.node = node
        self.name = node.name
        self.outer = outer
        self.owner = owner
        self.nodes = list(own_nodes(node))
        given = node.args
        every = given.posonlyargs + given.args + [given.vararg] + given.kwonlyargs + [given.kwarg]
        self.parameters = [each.arg for each in every if each]
        self.globals = {name for each in self.nodes if isinstance(each, ast.Global) for name in each.names}
        nonlocals = {name for each in self.nodes if isinstance(each, ast.Nonlocal) for name in each.names}
        self.locals = (stored_in(self.nodes) | set(self.parameters)) - self.globals - nonlocals
        self.is_generator = any(isinstance(each, (ast.Yield, ast.YieldFrom)) for each in self.nodes)

    def home_of(self, name: str) -> Optional["Function"]:
        """The function whose local variable a name is, as seen from here; None for the module."""
        if name in self.globals:
            return None
        return self if name in self.locals else self.outer.home_of(name) if self.outer else None

    def passed(self) -> List[str]:
        """The parameters that are used as a list, a set or a dict might be."""
        parts: List[ast.AST] = []
        for node in self.nodes:
            if isinstance(node, (ast.Subscript, ast.Attribute)):
                parts.append(node.value)
            elif isinstance(node, ast.Call):
                parts += node.args
            elif isinstance(node, ast.AugAssign):
                parts.append(node.target)
        used = {part.id for part in parts if isinstance(part, ast.Name)}
        return [name for name in self.parameters if name in used and name not in SELVES]


class NamedLambdas(ast.NodeTransformer):
    """Turns `f = lambda n: ...` into a def."""

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        target = node.targets[0]
        if len(node.targets) > 1 or not isinstance(target, ast.Name) or not isinstance(node.value, ast.Lambda):
            return node
        function = ast.parse(f"def {target.id}(): return 0").body[0]
        assert isinstance(function, ast.FunctionDef) and isinstance(function.body[0], ast.Return)
        for part in ast.walk(function):
            ast.copy_location(part, node)
        function.args = node.value.args
        function.body[0].value = node.value.body
        return function


class Outline:
    def __init__(self, module: ast.Module) -> None:
        self.module = module
        self.functions: List[Function] = []
        self.classes: Set[str] = set()
        self.collect(module, None, None)
        self.globals = stored_in(list(own_nodes(module))).union(*(each.globals for each in self.functions))
        self.names = {each.name for each in self.functions}
        self.callees = {each: list(self.mentions(each)) for each in self.functions}

    def collect(self, scope: ast.AST, outer: Optional[Function], owner: Optional[str]) -> None:
        for node in own_nodes(scope):
            if isinstance(node, ast.FunctionDef):
                self.functions.append(Function(node, outer, owner))
                self.collect(node, self.functions[-1], None)
            elif isinstance(node, ast.ClassDef):
                self.classes.add(node.name)
                self.collect(node, outer, node.name)

    def mentions(self, caller: Function) -> Iterator[Tuple[Function, bool]]:
        """The functions that one may call, and whether that is sure. It is not for a method of an unknown object."""
        for node in caller.nodes:
            if isinstance(node, ast.Name):
                named = [each for each in self.functions if each.name == node.id and not each.owner]
                named += [each for each in self.functions if each.owner == node.id and each.name == "__init__"]
                yield from ((each, len(named) == 1 and not each.owner and node.id not in caller.parameters) for each in named)
            elif isinstance(node, ast.Attribute):
                named = [each for each in self.functions if each.name == node.attr and each.owner]
                is_own = isinstance(node.value, ast.Name) and (node.value.id in SELVES or node.value.id in self.classes)
                yield from ((each, is_own and len(named) == 1) for each in named)

    def reached_from(self, first: Function, surely: bool) -> List[Function]:
        reached: Dict[Function, None] = {}
        waiting = [first]
        while waiting:
            for callee, is_sure in self.callees[waiting.pop()]:
                if (is_sure or not surely) and callee not in reached:
                    reached[callee] = None
                    waiting.append(callee)
        return list(reached)

    def is_recursive(self, function: Function, surely: bool) -> bool:
        return function in self.reached_from(function, surely)

    def calling_lines(self, function: Function) -> Set[int]:
        callees = [node.func for node in ast.walk(self.module) if isinstance(node, ast.Call)]
        return {callee.lineno for callee in callees if getattr(callee, "id", getattr(callee, "attr", "")) == function.name}

    def shared(self, function: Function) -> Tuple[List[str], bool]:
        """The variables outside a function that it or its helpers name, and whether they can change nothing else."""
        names: Dict[str, None] = {}
        is_all = True
        for each in [function] + self.reached_from(function, False):
            called = [node.func for node in each.nodes if isinstance(node, ast.Call)]
            for node in each.nodes:
                base = node.value if isinstance(node, ast.Attribute) else node
                is_stored = isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load)
                if not isinstance(base, ast.Name):
                    is_all &= not is_stored
                    continue
                home = each.home_of(base.id)
                is_seen = function.home_of(base.id) is home
                if isinstance(node, ast.Attribute):
                    is_holder = function.home_of(base.id) is not None if base.id in SELVES else home is None and (
                        base.id in self.globals | self.classes | self.names) and is_seen
                    if is_holder and node not in called and node.attr not in self.names and each.name != "__init__":
                        names[f"{base.id}.{node.attr}"] = None
                    else:
                        is_all &= not is_stored or each.name == "__init__"
                elif home not in (each, function) and base.id not in (*self.names, *SELVES) and (home or base.id in self.globals):
                    is_all &= is_seen
                    names.update({base.id: None} if is_seen else {})
        return list(names), is_all

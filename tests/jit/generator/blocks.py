"""Blocks and methods, made of the kinds of statement that a program has drawn."""

from collections.abc import Callable

from program import Program
from scope import NODE, Scope, Variable

# The most statements that a turn should run in one place.
MAX_WEIGHT = 400
MAX_DEPTH = 4

type Lines = list[str]
type Kind = Callable[[Scope], Lines]

KINDS: list[Kind] = []
CALLING: set[Kind] = set()


def statement(kind: Kind) -> Kind:
    KINDS.append(kind)
    return kind


def calling_statement(kind: Kind) -> Kind:
    """A kind that a leaf may not hold."""
    CALLING.add(kind)
    return statement(kind)


def note(value: str) -> str:
    return f"h = Kit.mix(h, {value});"


def assignment(scope: Scope) -> Lines:
    p = scope.program
    kind = p.pick(*p.numbers, *p.elements)
    if kind in ("boolean", NODE):
        return [f"{scope.reference(kind + '[]')}[{scope.index()}] = {scope.value(kind)};"]
    if p.chance(0.3):
        return [note(scope.value(scope.kind()))]
    if p.chance(0.2) and kind in p.numbers:
        name, declaration = scope.declare(kind, scope.value(kind))
        return [declaration, note(name)] if p.chance(0.5) else [declaration]
    return [f"{scope.place(kind)} {p.pick('=', '=', '+=', '-=', '*=')} {scope.value(kind)};"]


def block(scope: Scope, most: int = 3) -> Lines:
    p = scope.program
    kinds = [kind for kind in p.pools["kinds"] if not (scope.is_leaf and kind in CALLING)]
    lines = []
    for _ in range(p.random.randint(1, most)):
        p.cost += scope.weight
        p.statements_left -= 1
        is_plain = not kinds or p.statements_left < 0 or scope.depth >= MAX_DEPTH or p.chance(0.2 + 0.1 * scope.depth)
        lines += (assignment if is_plain else p.pick(*kinds))(scope)
    return lines


def returning(scope: Scope) -> str:
    # What is still in a variable counts too.
    kept = [each.name for each in scope.variables if each.kind in (*scope.program.numbers, NODE)]
    total = "h"
    for name in scope.program.random.sample(kept, min(len(kept), 3)):
        total = f"Kit.mix({total}, {name})"
    return f"return {total};" if scope.result == "long" else f"return ({scope.result}) ({total} >> 40);"


def method_body(scope: Scope, most: int) -> Lines:
    return ["long h = 0;", *block(scope, most), returning(scope), "}"]


def leaf(p: Program, parameter: str = "x") -> Scope:
    """For a method from an int to an int, which may be called from anywhere."""
    return Scope(p, [Variable(parameter, "int")], "int", weight=MAX_WEIGHT, depth=2, is_leaf=True)


def leaf_method(p: Program) -> str:
    name = p.name("leaf")
    p.members.extend([f"static int {name}(int x) {{", *method_body(leaf(p), 1)])
    return name


def new_method(p: Program, weight: int, depth: int, most: int) -> tuple[str, list[str]]:
    """Returns its name and its parameters' types."""
    kinds = ["int", *(p.pick(*p.numbers, NODE, p.pick(*p.elements) + "[]") for _ in range(p.random.randint(1, 4)))]
    kinds += kinds[-1:]  # two of a kind may be one object
    parameters = [Variable(p.name("a"), kind) for kind in kinds]
    scope = Scope(p, list(parameters), p.pick("long", "long", "long", *p.numbers), weight, depth)
    name = p.name("method")
    listed = ", ".join(f"{each.kind} {each.name}" for each in parameters)
    modifier = "synchronized " if p.chance(0.08) else ""
    body = method_body(scope, most)
    p.members.extend([f"static {modifier}{scope.result} {name}({listed}) throws Throwable {{", *body])
    return name, kinds

"""Objects that stay in their method or escape it, boxes, records and garbage."""

from blocks import Lines, block, note, statement
from scope import BOXES, NODE, Scope


def escape(scope: Scope, node: str) -> str:
    p = scope.program
    return p.pick(f"{p.static(NODE)} = {node};", note(node), f"{scope.reference(NODE)}.next = {node};")


@statement
def local_objects(scope: Scope) -> Lines:
    p = scope.program
    first, declared = scope.declare(NODE, p.pick("new Kit.Node()", f"new Kit.Node({scope.value('int', 1)}, null)"))
    lines, last = [declared], first
    if p.chance(0.6):
        last, declared = scope.declare(NODE, f"new Kit.Node({scope.value('int', 0)}, {p.pick(first, 'null')})")
        lines += [declared, f"{first}.next = {p.pick(last, last, first)};", f"{first}.next.j += t;"]
    lines += block(scope.inner(), 2)
    if p.chance(0.3):
        lines.append(f"if ({scope.condition()}) {first} = {p.pick(last, scope.object(NODE))};")
    if p.chance(0.7):
        lines.append(f"if ({scope.rare() if p.chance(0.8) else scope.condition()}) {escape(scope, first)}")
    return [*lines, f"{last}.i += {scope.value('int', 0)};", note(f"{first}.i + {last}.j + {first}.b + {last}.c")]


@statement
def local_array(scope: Scope) -> Lines:
    p = scope.program
    kind, name = p.pick(*p.numbers, "byte", "char"), p.name("few")
    index = p.pick("0", "2", "t & 1", f"2 + {p.spike()}")
    lines = [f"{kind}[] {name} = {{{scope.value(kind, 1)}, {scope.value(kind, 0)}, 0}};", *block(scope.inner(), 1)]
    lines += [f"{name}[{index}] += {scope.value(kind, 1)};", f"if ({scope.rare()}) h = Kit.renew(h, t, {name});"]
    return [*lines, note(f"{name}[0] + {name}[2]")]


@statement
def aliases(scope: Scope) -> Lines:
    """A store between two loads, through a reference that is sometimes the same."""
    p = scope.program
    kind = p.pick(NODE, *(each + "[]" for each in p.elements if each not in ("boolean", NODE)))
    first, declared = scope.declare(kind, scope.reference(kind))
    when = p.pick(scope.rare(), scope.condition(0))
    second, aliased = scope.declare(kind, f"{when} ? {first} : {scope.value(kind)}")
    read = write = f".{p.pick(*'ijbcsd')}"
    if kind != NODE:
        read, write = f"[{p.pick('3', 't & 3')}]", f"[{p.pick('3', 't & 3', scope.index())}]"
    before = p.pick(note(first + read), f"{first}{read} = 5;")
    between = block(scope.inner(), 1) if p.chance(0.4) else []
    return [declared, aliased, before, f"{second}{write} += t;", *between, note(first + read)]


@statement
def boxing(scope: Scope) -> Lines:
    p = scope.program
    kind, name = scope.kind(), p.name("box")
    lines = [f"{BOXES[kind]} {name} = ({kind}) {scope.value(kind, 1)};", f"Object same{name} = {name};"]
    lines += [f"if ({scope.condition(0)}) {name} += {scope.value(kind, 0)};", *block(scope.inner(), 1)]
    lines += [f"if ({scope.rare()}) {name} = null;"] * p.chance(0.2)
    uses = [name, f"{name} == same{name}", f"{name}.equals(same{name})", f"((Number) same{name}).longValue()"]
    uses += [f"{name} == {BOXES[kind]}.valueOf(+{name})", f"{name}.hashCode()", f"same{name} instanceof Integer"]
    return [*lines, *map(note, p.random.sample(uses, 2))]


@statement
def records(scope: Scope) -> Lines:
    p = scope.program
    point, form = p.name("point"), p.name("form")
    line = f"new Kit.Line({point}, new Kit.Point(t, {point}.x()))"
    scale = f"new Kit.Scale({scope.value('double', 0)})"
    lines = [f"Kit.Point {point} = new Kit.Point({scope.value('int', 1)}, {scope.value('long', 0)});"]
    lines += [f"Kit.Form {form} = {p.pick(scope.rare(), scope.condition(0))} ? {scale} : {p.pick(point, line)};"]
    lines += block(scope.inner(), 1)
    if p.chance(0.25):
        cases = f"case Kit.Point q{form} -> q{form}.y(); case Kit.Scale q{form} -> (long) q{form}.factor();"
        cases += f" case Kit.Line(Kit.Point q{form}, Kit.Point r{form}) -> q{form}.y() - r{form}.y();"
        return [*lines, note(f"(long) switch ({form}) {{ {cases} }}")]
    uses = [f"{form} instanceof Kit.Line(Kit.Point(int x{form}, long y{form}), Kit.Point _) ? x{form} + y{form} : 1"]
    uses += [f"{point}.equals({form})", f"{form}.hashCode()", f"{point}.x() + {point}.y()", f"{form} == {point}"]
    return [*lines, *map(note, p.random.sample(uses, 2))]


@statement
def garbage(scope: Scope) -> Lines:
    """Enough to collect while young objects are in variables, and in old objects."""
    p = scope.program
    ring = p.one_of("ring", 1, lambda: p.field("Object[]", "ring", "new Object[16]"))
    node, declared = scope.declare(NODE, f"new Kit.Node(t, {scope.reference(NODE)})")
    size = max(4, 500 // scope.weight)
    made = p.pick(
        f"new long[{size}]", f"new Object[{size * 2}]", f"new int[2][{size}]", f"new byte[{size * 8} + (t & 7)]"
    )
    lines = [declared, f"{ring}[t & 7] = {made};", f"{ring}[8 + (t & 7)] = {node};", *block(scope.inner(), 1)]
    if p.chance(0.1) and scope.weight == 1:
        lines.append(f"if (t == {p.late_turn()}) System.gc();")
    return [*lines, note(f"(Kit.Node) {ring}[8 + (t + 3 & 7)]"), note(node)]

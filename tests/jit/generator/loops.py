"""Loops over arrays, in the shapes for which a compiler removes range checks, hoists loads or uses vectors."""

from blocks import MAX_WEIGHT, Lines, assignment, block, note, statement
from scope import NODE, Scope, Variable, is_whole

# Long enough to be compiled while it runs.
LONG_LOOP = 9000


def counted(scope: Scope, i: str) -> tuple[str, tuple[str, ...]]:
    """Returns a loop's header, and the indices that are in range inside it. A spike takes it one too far."""
    p = scope.program
    array = scope.reference(p.pick(*p.elements) + "[]")
    length = p.pick(f"{array}.length", f"{array}.length", str(p.length))
    over = f" + {p.spike()}" if p.chance(0.3) else ""
    under = f" - {p.spike()}" if p.chance(0.15) else ""
    stride = p.pick(1, 1, 1, 1, 2, 3, 4)
    some = p.pick(f"({scope.value('int', 0)} & 15)", "(t & 15)")
    shapes = [
        (f"{i} = 0{under}; {i} < {length}{over}; {i} += {stride}", (i,)),
        (f"{i} = 0{under}; {i} < {length}{over}; {i}++", (i, f"{p.length - 1} - {i}")),
        (f"{i} = {some}; {i} <= {length} - 1{over}; {i} += {stride}", (i,)),
        (f"{i} = 1{under}; {i} < {length} - 1{over}; {i}++", (i, f"{i} - 1", f"{i} + 1")),
        (f"{i} = 0, end{i} = {some}{over}; {i} <= end{i}; {i}++", (i,)),
        (f"{i} = 0; {i} != {p.length}{over}; {i}++", (i,)),
        (f"{i} = 0; {i} < {length} / 2{over}; {i}++", (f"2 * {i}", f"2 * {i} + 1", f"{i} + {p.length // 2}")),
        (f"{i} = {length} - 1{over}; {i} >= 0{under}; {i} -= {stride}", (i,)),
        (f"{i} = {length}{over}; {i} > 0{under}; {i}--", (f"{i} - 1",)),
        (f"{i} = {length}{over}; {i}-- > 0;", (i,)),
        (f"{i} = 0, j{i} = {length} - 1{over}; {i} < j{i}; {i}++, j{i}--", (i, f"j{i}")),
        (f"{i} = 1; {i} < {length}{over}; {i} *= 2", (i,)),
    ]
    if scope.indices:
        outer = p.pick(*scope.indices)
        shapes += [(f"{i} = 0; {i} <= {outer}; {i}++", (i,)), (f"{i} = {outer}; {i} < {length}; {i}++", (i,))]
    header, indices = p.pick(*shapes)
    return f"for (int {header}) {{", indices


def body_of(scope: Scope, i: str, trips: int, indices: tuple[str, ...], **changes: object) -> Scope:
    indices = (*scope.indices[-1:], *indices)
    return scope.inner(Variable(i, "int", is_final=True), weight=scope.weight * trips, indices=indices, **changes)


@statement
def array_loop(scope: Scope) -> Lines:
    p = scope.program
    if scope.weight * p.length > MAX_WEIGHT * 2:
        return assignment(scope)
    i, label = p.name("i"), p.name("loop")
    header, indices = counted(scope, i)
    body = block(body_of(scope, i, p.length, indices, labels=(*scope.labels, label)))
    return [f"{label}: {header}", *body, "}"]


@statement
def other_loop(scope: Scope) -> Lines:
    p = scope.program
    if scope.weight * 8 > MAX_WEIGHT:
        return assignment(scope)
    i, label, element = p.name("i"), p.name("loop"), p.pick(*p.elements)
    labels = (*scope.labels, label)
    shape = p.pick("each", "do", "long", "skipping", "grid")
    if shape == "each":
        inner = scope.inner(Variable(i, element), weight=scope.weight * p.length, labels=labels)
        return [f"{label}: for ({element} {i} : {scope.reference(element + '[]')}) {{", note(i), *block(inner, 2), "}"]
    if shape == "long":
        inner = scope.inner(Variable(i, "long", True), weight=scope.weight * 8, indices=(f"(int) {i}",), labels=labels)
        return [f"{label}: for (long {i} = 0; {i} < 15; {i} += 2) {{", *block(inner, 2), "}"]
    inner = body_of(scope, i, 8, (i,), labels=labels)
    if shape == "do":
        return [f"int {i} = 0;", f"{label}: do {{", *block(inner, 2), f"}} while (++{i} < (t & 7));", note(i)]
    if shape == "skipping":
        return [
            f"{label}: for (int {i} = 0; {i} < 12; {i}++) {{",
            *block(inner, 2),
            f"if ({inner.condition()}) {i} += 2;",
            "}",
        ]
    rows = ", ".join(scope.object(element + "[]") for _ in range(3))
    start = [f"{element}[][] grid{i} = {{{rows}}};", f"{label}: for (int {i} = 0; {i} < 8; {i}++) {{"]
    _, row = inner.declare(element + "[]", f"grid{i}[{i} % 3]")
    return [*start, row, note(f"grid{i}[{i} & 1][{inner.index()}]"), *block(inner, 2), "}"]


@statement
def overflowing_loop(scope: Scope) -> Lines:
    """On rare turns the counter wraps around, and only the range check ends the loop."""
    p = scope.program
    if scope.weight * 12 > MAX_WEIGHT:
        return assignment(scope)
    i, spike, stride = p.name("i"), p.spike(), p.pick(1, 2, 3, 5)
    top, bottom = "(Integer.MAX_VALUE - 11)", "(Integer.MIN_VALUE + 11)"
    header, index = p.pick(
        (f"{top}; {i} <= Integer.MAX_VALUE - {stride} + {spike} * {stride}; {i} += {stride}", f"{i} - {top}"),
        (f"{top}; {i} < Integer.MAX_VALUE - 4 + {spike} * 4; {i} += 5", f"{i} - {top}"),
        (f"{top}; {i} > 0; {i} += {stride}", f"{i} - {top}"),
        (f"{bottom}; {i} >= Integer.MIN_VALUE + {stride} - {spike} * {stride}; {i} -= {stride}", f"{bottom} - {i}"),
        (f"{top}; {i} < Integer.MAX_VALUE; {i}++", f"{i} + Integer.MIN_VALUE + 12"),
    )
    first = note(f"{scope.reference(p.pick(*p.elements) + '[]')}[{index}]")
    return [f"for (int {i} = {header}) {{", first, *block(body_of(scope, i, 12, (index,)), 1), "}"]


@statement
def vector_loop(scope: Scope) -> Lines:
    p = scope.program
    if scope.weight * p.length > MAX_WEIGHT * 2:
        return assignment(scope)
    element = p.pick(*[each for each in p.elements if each not in ("boolean", NODE)] or ["int"])
    wide = element if element in ("long", "float", "double") else "int"
    (to, x, y), lines = zip(
        *(scope.declare(element + "[]", scope.object(element + "[]")) for _ in range(3)), strict=True
    )
    (k, invariant), i = scope.declare(wide, scope.value(wide, 1)), p.name("i")
    distance = p.pick("0", "0", "1", "2", "3", "4", "(t & 7)")
    ahead = i if distance == "0" else f"{i} + {distance}"
    write, read = p.pick((i, ahead), (ahead, i))
    operator = p.pick(*"+-*", *("&|^" if is_whole(element) else "/"))
    terms = [f"{x}[{read}]", f"{x}[{read}] {operator} {y}[{i}]", f"{x}[{read}] * {k} + {y}[{i}]", k]
    terms += [f"{to}[{write}] + {k} * {x}[{read}]", f"Math.{p.pick('min', 'max')}({x}[{read}], {k})", f"{x}[{i}] + {i}"]
    terms += [f"Math.abs({x}[{read}])", f"-{x}[{read}]"]
    if is_whole(element):
        terms.append(f"{x}[{read}] {p.pick('<<', '>>', '>>>')} {p.pick('1', '3', '9', '35', k)}")
    total, start = scope.declare(p.pick(wide, wide, "long" if is_whole(element) else "double"), "0")
    store, reduce = f"{to}[{write}] = ({element}) ({p.pick(*terms)});", f"{total} += {p.pick(*terms)};"
    end = f"{p.pick(f'{x}.length', str(p.length), f'(t & 7) + {p.length - 7}')} - {distance}"
    end += f" + {p.spike()}" if p.chance(0.3) else ""
    body = p.pick([store], [store], [reduce], [store, reduce], [store, f"{y}[{i}] = ({element}) ({p.pick(*terms)});"])
    p.cost += scope.weight * p.length
    loop = [f"for (int {i} = {p.pick(0, 0, 1, 3)}; {i} < {end}; {i}++) {{", *body, "}"]
    return [*lines, invariant, start, *loop, note(total), note(f"{to}[t & 15]")]


@statement
def array_copy(scope: Scope) -> Lines:
    p = scope.program
    element = p.pick(*p.elements)
    source, target = scope.reference(element + "[]"), scope.reference(element + "[]")
    count = f"(t & 7) + {p.spike(p.pick('-8', str(p.length)))}"
    if p.chance(0.3):
        return [f"java.util.Arrays.fill({target}, 2, 2 + {count}, {scope.value(element, 1)});"]
    return [f"System.arraycopy({source}, {scope.value('int', 0)} & 7, {target}, {p.pick(0, 1, 5)}, {count});"]


@statement
def long_loop(scope: Scope) -> Lines:
    """Runs long on one turn, and what is rare happens in the middle of that."""
    p = scope.program
    if scope.weight > 1 or scope.moments:
        return array_loop(scope)
    i, turn = p.name("i"), p.pick(0, 3, p.late_turn())
    moments = (f"{i} == {p.random.randrange(6000, LONG_LOOP)}", f"{i} == {p.random.randrange(6000, LONG_LOOP)}")
    inner = body_of(scope, i, MAX_WEIGHT // 8, (f"({i} & 15)",), moments=moments)
    return [f"for (int {i} = 0, end{i} = t == {turn} ? {LONG_LOOP} : 1; {i} < end{i}; {i}++) {{", *block(inner, 4), "}"]

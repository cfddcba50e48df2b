"""Branches, switches, exceptions, locks and calls."""

from blocks import MAX_WEIGHT, Lines, assignment, block, calling_statement, new_method, note, returning, statement
from scope import NODE, Scope, Variable

CAUGHT = [
    "ArithmeticException",
    "IndexOutOfBoundsException",
    "NullPointerException",
    "Kit.Thrown",
    "ClassCastException",
]


def leaving(scope: Scope) -> str:
    p = scope.program
    ways = [f"throw new Kit.Thrown({scope.value('int', 0)}, {p.pick('true', 'false')});"]
    ways += [returning(scope)] if scope.result else []
    return p.pick(*ways, *(f"{jump} {label};" for label in scope.labels for jump in ("break", "continue")))


@statement
def branch(scope: Scope) -> Lines:
    otherwise = ["} else {", *block(scope.inner(), 2)] if scope.program.chance(0.5) else []
    return [f"if ({scope.condition()}) {{", *block(scope.inner(), 2), *otherwise, "}"]


@statement
def rare_branch(scope: Scope) -> Lines:
    inner = scope.inner()
    body = block(inner, 2)
    return [f"if ({scope.rare()}) {{", *body, *([leaving(inner)] if scope.program.chance(0.3) else []), "}"]


@statement
def early_exit(scope: Scope) -> Lines:
    p = scope.program
    if scope.labels and p.chance(0.6):
        return [f"if ({scope.condition()}) {p.pick('break', 'continue')} {p.pick(*scope.labels)};"]
    return [f"if ({scope.rare() if scope.weight > 1 or p.chance(0.6) else 't % 5 == 1'}) {leaving(scope)}"]


@statement
def rotation(scope: Scope) -> Lines:
    """In a loop, these variables' next values depend on each other in a ring."""
    p = scope.program
    kind = p.pick(*p.numbers, NODE)
    names, lines = zip(*(scope.declare(kind, scope.value(kind, 1)) for _ in range(3)), strict=True)
    i = p.name("i")
    ring = f"{kind} kept{i} = {names[0]}; {names[0]} = {names[1]}; {names[1]} = {names[2]}; {names[2]} = kept{i};"
    inner = scope.inner(Variable(i, "int", is_final=True), weight=scope.weight * 2)
    return [*lines, f"for (int {i} = t & 3; {i} > 0; {i}--) {{", ring, *block(inner, 1), "}", *map(note, names[:2])]


@statement
def switch(scope: Scope) -> Lines:
    p = scope.program
    key = scope.value("int", 1)
    selector, cases = p.pick(
        (f"{key} & 7", ["0", "1", "2", "3", "5", "6"]),
        (f"{key} % 4", ["-3", "-2", "-1", "0", "1", "2"]),
        (key, ["Integer.MIN_VALUE", "-100", "-1", "0", "1", "64", "Integer.MAX_VALUE"]),
        (f"t / {p.pick(900, 1400)}", ["0", "1", "2", "3", "4"]),
        (f"Kit.COLOURS[{key} & 3]", ["RED", "GREEN", "BLUE"]),
        (f'new String[] {{"Aa", "BB", "", "one"}}[{key} & 3]', ['"Aa"', '"BB"', '"one"']),
    )
    lines = [f"switch ({selector}) {{"]
    for label in [*(f"case {case}" for case in p.random.sample(cases, min(len(cases), p.pick(2, 3, 5)))), "default"]:
        lines += [f"{label}: {{", *block(scope.inner(depth=scope.depth + 2), 1), "}", *["break;"] * p.chance(0.7)]
    return [*lines, "}"]


def failure(scope: Scope) -> Lines:
    p = scope.program
    when = scope.rare() if scope.weight > 1 or p.chance(0.7) else "t % 16 == 5"
    spike, name = p.spike(), p.name("o")
    return p.pick(
        [f"if ({when}) throw new Kit.Thrown({scope.value('int', 0)}, {p.pick('true', 'false')});"],
        [f'if ({when}) throw new IllegalStateException("thrown");'],
        [note(f"{scope.value('long', 0)} {p.pick(*'/%')} (1 - {spike})")],
        [f"{NODE} {name} = {when} ? null : {scope.reference(NODE)};", f"{name}.i++;"],
        [f"{NODE}[] {name} = {{{scope.reference(NODE)}, null}};", note(f"{name}[{spike}].j")],
        [f'Object[] {name} = {{{scope.reference(NODE)}, "text"}};', note(f"(({NODE}) {name}[{spike}]).i")],
        [f"Object[] {name} = {when} ? new String[1] : new {NODE}[1];", f"{name}[0] = {scope.reference(NODE)};"],
        [note(f"new {p.pick(*p.elements)}[(t & 1) - 2 * {spike}].length")],
        [note(f"Math.{p.pick('add', 'multiply')}Exact(2 + (t & 7), Integer.MAX_VALUE * {spike})")],
        [note(f'"some text".charAt((t & 7) + 9 * {spike})')],
    )


@statement
def failing(scope: Scope) -> Lines:
    return failure(scope)


@statement
def guarded(scope: Scope) -> Lines:
    p = scope.program
    inner = scope.inner()
    lines = ["try {", *block(inner, 2), *failure(inner), *block(inner, 1)]
    kinds = [*p.random.sample(CAUGHT, p.pick(0, 0, 1, 2)), *["RuntimeException"] * p.chance(0.7)]
    for kind in kinds:
        name, handler = p.name("e"), scope.inner(depth=scope.depth + 2)
        lines += [f"}} catch ({kind} {name}) {{", *[note(name)] * p.chance(0.8), *block(handler, 1)]
        lines += [f"if ({scope.condition(0)}) throw {name};"] * p.chance(0.15)
    if not kinds or p.chance(0.3):
        lines += ["} finally {", f"{p.static('long')} += h;", *block(scope.inner(depth=scope.depth + 2), 1)]
    return [*lines, "}"]


@statement
def locked(scope: Scope) -> Lines:
    p = scope.program
    lock, declaration = scope.declare(NODE, p.pick("new Kit.Node()", scope.value(NODE)), is_final=True)
    inner, holds = scope.inner(), note(f"Thread.holdsLock({lock})")
    middle = p.pick(failure(inner), [note(f"{lock}.locked(1 - {p.spike()})")], [f"if ({inner.rare()}) {holds}"])
    ending = p.pick([], [], early_exit(inner), [f"if ({inner.rare()}) {lock}.notifyAll();"])
    lines = [f"synchronized ({lock}) {{", *block(inner, 2), *middle, *ending, "}"]
    if p.chance(0.4):
        lines = [f"synchronized ({p.pick(lock, scope.reference(NODE))}) {{", *lines, *assignment(scope.inner()), "}"]
    if p.chance(0.6):
        name = p.name("e")
        lines = ["try {", *lines, f"}} catch (RuntimeException {name}) {{", note(name), holds, "}"]
    return [declaration, *lines, *[f"if (t % 64 == 0) {holds}"] * p.chance(0.5)]


@calling_statement
def call(scope: Scope) -> Lines:
    p = scope.program
    methods = p.pools.setdefault("methods", [])
    cheap = [each for each in methods if each[2] * scope.weight <= MAX_WEIGHT]
    if cheap and p.chance(0.4):
        name, kinds, cost = p.pick(*cheap)
        p.cost += cost * scope.weight
    else:
        before = p.cost
        name, kinds = new_method(p, scope.weight, scope.depth, 3)
        methods.append((name, kinds, (p.cost - before) // scope.weight))
    made = f"{name}({', '.join(scope.value(kind, 1) for kind in kinds)})"
    # The second leaves operands on the stack during the call.
    return [
        p.pick(note(made), f"h += {scope.value(scope.kind(), 1)} < 0 ? {made} > 0 ? 1 : 2 : (long) {made};", f"{made};")
    ]


@calling_statement
def recursion(scope: Scope) -> Lines:
    p = scope.program
    if scope.weight > 20:
        return assignment(scope)
    name = p.name("recurse")
    variables = [Variable("n", "int", is_final=True), Variable("node", NODE)]
    inner = Scope(p, variables, "long", MAX_WEIGHT, scope.depth + 1, is_leaf=True)
    again = p.pick(
        f"{name}(n - 1, node)", f"{name}(n - 1, new Kit.Node(n, node))", f"{name}(n - 2, node) - {name}(n - 3, node)"
    )
    start = [f"static long {name}(int n, Kit.Node node) {{", "long h = n;", "if (n <= 0) return node.i;"]
    p.members.extend([*start, *block(inner, 1), note(again), *block(inner, 1), returning(inner), "}"])
    p.cost += 8 * scope.weight
    lines = [note(f"{name}(t & 7, {scope.value(NODE)})")]
    if p.chance(0.1) and scope.weight == 1:
        deep = p.name("descend")
        p.members.append(f"static int {deep}(int n) {{ return n == 0 ? 1 : {deep}(n - 1) * 3 + n; }}")
        depth = f"t == {p.late_turn()} ? {p.pick(-1, 3000)} : 2"
        lines += ["try {", note(f"{deep}({depth})"), f"}} catch (StackOverflowError e{deep}) {{", "h++;", "}"]
    return lines


@statement
def stack_trace(scope: Scope) -> Lines:
    return [f"if ({scope.rare()}) {note('new Throwable()')}"]

"""Calls whose targets a compiler may assume, and what later proves it wrong."""

from blocks import MAX_WEIGHT, Lines, block, calling_statement, leaf, leaf_method, method_body, note
from program import Program
from scope import Scope, Variable


def hierarchy(p: Program) -> list[str]:
    """Returns Base and the classes that extend it."""
    if "classes" not in p.pools:
        p.pools["classes"] = ["Base"]
        p.fields += ["static Base base = new Base();", "static Shape shape = base;"]
        p.members += ["interface Shape {", "int f(int x);", "default int g(int x) { return f(x) + 1; }", "}"]
        start = ["static class Base implements Shape {", "int k = 3;", "int v(int x) { return f(x) ^ k++; }"]
        p.members.extend([*start, "public int f(int x) {", *method_body(leaf(p), 1), "}"])
    return p.pools["classes"]


def new_class(p: Program, *, extends_base: bool) -> str:
    """Returns an expression that makes one. It names only Base or Shape, so the verifier does not load the class."""
    classes, name = hierarchy(p), p.name("Sub" if extends_base else "Other")
    supertype = f"extends {p.pick(*classes)}" if extends_base else "implements Shape"
    lines = [f"static class {name} {supertype} {{"]
    lines.append(f"static {'Base' if extends_base else 'Shape'} make() {{ return new {name}(); }}")
    if not extends_base or p.chance(0.8):
        lines += ["public int f(int x) {", *method_body(leaf(p), 1)]
    lines += [f"public int g(int x) {{ return x * {p.names}; }}"] * p.chance(0.3)
    lines += [f"int v(int x) {{ return super.v(x) - {p.names}; }}"] * (extends_base and p.chance(0.4))
    p.members += [*lines, "}"]
    classes += [name] * extends_base
    return f"{name}.make()"


def some_class(p: Program, *, extends_base: bool) -> str:
    return p.one_of(f"made {extends_base}", 3, lambda: new_class(p, extends_base=extends_base))


def use_of(scope: Scope, receiver: str, kind: str) -> str:
    p = scope.program
    return note(f"{receiver}.{p.pick('f', 'f', 'g', *['v'] * (kind == 'Base'))}({scope.value('int', 0)})")


@calling_statement
def late_class(scope: Scope) -> Lines:
    p = scope.program
    kind = p.pick("Base", "Shape")
    made, field = some_class(p, extends_base=kind == "Base" or p.chance(0.4)), kind.lower()
    receiver, lines = field, []
    if p.chance(0.5):
        receiver, declared = scope.declare(kind, field)
        lines.append(declared)
    change = f"{receiver} = {made};"
    if receiver == field and p.chance(0.5):
        # The class arrives while the caller's frame waits.
        loader = p.name("load")
        p.members.append(f"static void {loader}(boolean now) {{ if (now) {change} }}")
        change = f"{loader}({scope.rare()});"
    else:
        change = f"if ({scope.rare()}) {p.pick(change, change, change, made + ';')}"
    return [*lines, use_of(scope, receiver, kind), change, use_of(scope, receiver, kind)]


@calling_statement
def receivers(scope: Scope) -> Lines:
    p = scope.program
    kind, count = p.pick("Base", "Shape"), p.pick(1, 2, 2, 3, 5)
    made = ["new Base()", *(some_class(p, extends_base=kind == "Base" or p.chance(0.5)) for _ in range(count))]
    array = p.field(f"{p.pick('', 'final ')}{kind}[]", "receivers", f"{{{', '.join(made)}, null}}")
    index = p.pick(
        f"({scope.value('int', 0)} >>> 1) % {count}",
        f"t % {count} + {p.spike(p.pick('1', '1', '2'))}",
        f"t % (1 + t / 1400) % {count + 1}",
    )
    name, declared = scope.declare(kind, f"{array}[{index}]")
    some = p.pick(*hierarchy(p))
    tests = [f"{name} instanceof {some} as{name} ? as{name}.v(t) : 0", f"{name}.getClass() == {some}.class"]
    return [declared, use_of(scope, name, kind), *[note(p.pick(*tests))] * p.chance(0.4)]


@calling_statement
def lambdas(scope: Scope) -> Lines:
    p = scope.program
    kind = p.pick(*p.numbers, "Kit.Node")
    captured, declared = scope.declare(kind, scope.value(kind, 1), is_final=True)

    def function() -> str:
        x = p.name("x")
        inner = leaf(p, x).inner(Variable(captured, kind, is_final=True))
        return f"P{p.seed}::{leaf_method(p)}" if p.chance(0.2) else f"{x} -> {inner.value('int')}"

    name, argument = p.name("function"), scope.value("int", 0)
    if p.chance(0.25):
        x = p.name("x")
        return [
            declared,
            f"Function<Integer, Long> {name} = {x} -> Kit.mix({x}, {captured});",
            note(f"{name}.apply(t)"),
        ]
    if p.chance(0.4):
        field = p.field("IntUnaryOperator", "kept", "Math::abs")
        return [declared, f"if ({scope.rare()}) {field} = {function()};", note(f"{field}.applyAsInt({argument})")]
    value = p.pick(function, lambda: f"{p.pick(scope.rare(), scope.condition(0))} ? {function()} : ({function()})")()
    return [
        declared,
        f"IntUnaryOperator {name} = {value};",
        *block(scope.inner(), 1),
        note(f"{name}.applyAsInt({argument})"),
    ]


@calling_statement
def changing_target(scope: Scope) -> Lines:
    p = scope.program

    def handle() -> str:
        return p.field("final MethodHandle", "target", f'Kit.handle(MethodHandles.lookup(), "{leaf_method(p)}")')

    def make() -> tuple[str, list[str]]:
        first, second = handle(), handle()
        if p.chance(0.4):
            point = p.field("final SwitchPoint", "point", "new SwitchPoint()")
            invoker = p.field("final MethodHandle", "invoker", f"{point}.guardWithTest({first}, {second})")
            return invoker, [f"SwitchPoint.invalidateAll(new SwitchPoint[] {{{point}}});"]
        kind = p.pick("MutableCallSite", "MutableCallSite", "VolatileCallSite")
        site = p.field(f"final {kind}", "site", f"new {kind}({first})")
        invoker = p.field("final MethodHandle", "invoker", f"{site}.dynamicInvoker()")
        return invoker, [
            f"{site}.setTarget({second});",
            f"{site}.setTarget({site}.getTarget() == {first} ? {second} : {first});",
        ]

    invoker, changes = p.one_of("invokers", 2, make)
    use = note(f"(int) {invoker}.invokeExact((int) {scope.value('int', 0)})")
    return [use, f"if ({scope.rare()}) {p.pick(*changes)}", use]


@calling_statement
def initializer(scope: Scope) -> Lines:
    p = scope.program

    def make() -> str:
        name = p.name("Table")
        variables = [Variable("i", "int", is_final=True)]
        inner = Scope(p, variables, None, MAX_WEIGHT, 2, is_leaf=True, indices=("(i & 15)",), moments=("i == 7000",))
        lines = [f"static class {name} {{", "static final long[] VALUES = new long[16];", "static int count;"]
        lines += ["static long step(int i) { return VALUES[i & 15] + count++; }", "static {", "long h = 0;"]
        lines += [
            "for (int i = 0; i < 8000; i++) {",
            *block(inner, 2),
            "VALUES[i * 7 & 15] += h + step(i);",
            "}",
            "}",
            "}",
        ]
        p.members.extend(lines)
        return name

    table = p.one_of("tables", 2, make)
    use = note(f"{table}.{p.pick('VALUES[t & 15]', 'count++', 'step(t)')}")
    return [p.pick(use, f"if (t > {p.late_turn()}) {use}", f"if ({scope.rare()}) {use}")]

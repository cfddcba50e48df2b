"""What is in reach at a place in a generated method, and random expressions over it."""

import dataclasses

from program import NARROW, Program

NODE = "Kit.Node"
NODE_FIELDS = {"int": "iiiiv", "long": "j", "float": "f", "double": "d", "byte": "b", "char": "c", "short": "s"}
WHOLES = ["0", "1", "-1", "2", "3", "5", "7", "8", "16", "31", "32", "33", "63", "64", "100", "255", "-128", "65536"]
REALS = ["0.0", "-0.0", "1.0", "2.0", "0.5", "-1.5", "0.1", "3.0", "1e10", "1e-30"]
BOXES = {"int": "Integer", "long": "Long", "float": "Float", "double": "Double"}


def is_whole(kind: str) -> bool:
    return kind not in ("float", "double")


@dataclasses.dataclass(frozen=True)
class Variable:
    name: str
    kind: str
    is_final: bool = False


@dataclasses.dataclass
class Scope:
    program: Program
    variables: list[Variable]
    result: str | None = None  # None where `return` is not allowed
    weight: int = 1  # how often it runs in a turn
    depth: int = 0
    is_leaf: bool = False  # calls nothing that might lead back here, and throws nothing checked
    indices: tuple[str, ...] = ()  # in range for any array, but on rare turns
    labels: tuple[str, ...] = ()
    moments: tuple[str, ...] = ()  # conditions that hold once, in the middle of a long loop

    def inner(self, *variables: Variable, **changes: object) -> "Scope":
        changes.setdefault("depth", self.depth + 1)
        return dataclasses.replace(self, variables=[*self.variables, *variables], **changes)

    def declare(self, kind: str, value: str, *, is_final: bool = False) -> tuple[str, str]:
        """Returns the new variable's name, and its declaration."""
        name = self.program.name("v")
        self.variables.append(Variable(name, kind, is_final))
        return name, f"{'final ' * is_final}{kind} {name} = {value};"

    def local(self, kind: str, *, to_assign: bool = False) -> str | None:
        names = [each.name for each in self.variables if each.kind == kind and not (to_assign and each.is_final)]
        return self.program.pick(*names, *names[-2:]) if names else None

    def kind(self) -> str:
        return self.program.pick(*self.program.numbers)

    def rare(self) -> str:
        p = self.program
        if self.moments and p.chance(0.7):
            return p.pick(*self.moments)
        turns = p.rare_turns() if p.chance(0.7) else f"{p.spike()} != 0"
        return (
            f"({turns}) && {p.pick(*self.indices)} == {p.pick(2, 6, 12)}" if self.indices and p.chance(0.6) else turns
        )

    def index(self) -> str:
        p = self.program
        if self.indices and p.chance(0.8):
            safe = p.pick(*self.indices)
        else:
            value = self.value("int", 0)
            safe = p.pick(f"({value} & 15)", f"({value} >>> 1) % {p.length}", str(p.random.randrange(p.length)))
        if p.chance(0.06):
            return f"{safe} + {p.spike(p.pick('1', '-1', str(p.length), 'Integer.MAX_VALUE', 'Integer.MIN_VALUE'))}"
        return safe

    def reference(self, kind: str) -> str:
        """A node or an array, which is never null."""
        p = self.program
        if (name := self.local(kind)) and p.chance(0.8):
            return name
        if kind != NODE:
            return p.array(kind.removesuffix("[]"))
        return (
            f"{self.reference(NODE + '[]')}[{self.index()}]" if NODE in p.elements and p.chance(0.6) else p.static(NODE)
        )

    def place(self, kind: str) -> str:
        """A number that can be assigned."""
        p = self.program
        if kind in p.elements and p.chance(0.6 if self.indices else 0.25):
            return f"{self.reference(kind + '[]')}[{self.index()}]"
        if p.chance(0.5 if self.local(NODE) else 0.1):
            return f"{self.reference(NODE)}.{p.pick(*NODE_FIELDS[kind])}"
        return (p.chance(0.75) and self.local(kind, to_assign=True)) or p.static(kind)

    def constant(self, kind: str) -> str:
        p = self.program
        if p.chance(0.12):
            return f"{BOXES[kind]}.{p.pick('MAX_VALUE', 'MIN_VALUE', *([] if is_whole(kind) else ['NaN']))}"
        text = p.pick(*(WHOLES if is_whole(kind) else REALS)) + {"long": "L", "float": "f"}.get(kind, "")
        return f"({text})" if text.startswith("-") else text

    def value(self, kind: str, depth: int = 2) -> str:
        """An expression that can stand as an operand."""
        p = self.program
        if kind == "boolean":
            return f"({self.condition(depth - 1)})"
        if kind in NARROW:
            return f"(({kind}) {self.value('int', depth)})"
        if kind not in BOXES:
            return self.object(kind)
        if depth <= 0 or p.chance(0.15):
            if depth < 0 or p.chance(0.65):
                return (p.chance(0.8) and self.local(kind)) or self.constant(kind)
            narrow = [each for each in p.elements if each in NARROW] or [p.pick(*NARROW)]
            return f"(+{self.place(p.pick(*narrow))})" if kind == "int" and p.chance(0.3) else self.place(kind)
        return p.pick(self.operation, self.operation, self.operation, self.division, self.conversion, self.function)(
            kind, depth - 1
        )

    def object(self, kind: str) -> str:
        p = self.program
        if kind == NODE:
            fresh = f"new Kit.Node({self.value('int', 0)}, {self.local(NODE) or 'null'})"
            return fresh if p.chance(0.3) else self.reference(NODE)
        array = self.reference(kind)
        if p.chance(0.15):
            return f"({self.rare()} ? java.util.Arrays.copyOf({array}, {p.pick(0, 5, p.length - 1)}) : {array})"
        return f"{array}.clone()" if p.chance(0.1) and self.weight < 40 else array

    def operation(self, kind: str, depth: int) -> str:
        p = self.program
        left = self.value(kind, depth)
        if p.chance(0.12):
            return f"({self.condition(depth)} ? {left} : {self.value(kind, depth)})"
        if p.chance(0.08):
            return p.pick(f"(-{left})", f"({self.place(kind)}++)", f"(--{self.place(kind)})", f"({left} - {left})")
        if is_whole(kind) and p.chance(0.25):
            return f"({left} {p.pick('<<', '>>', '>>>')} {self.value('int', -1)})"
        return f"({left} {p.pick(*'++-*', *('&|^' if is_whole(kind) else '/'))} {self.value(kind, depth)})"

    def divisor(self, kind: str) -> str:
        p = self.program
        constant = p.pick("1", "(-1)", "2", "3", "7", "8", "(-4)", "10", "1000", f"{BOXES[kind]}.MIN_VALUE")
        return p.pick(constant, constant, f"({self.value(kind, 0)} | 1)", f"(1 - {p.spike()})")

    def division(self, kind: str, depth: int) -> str:
        divisor = self.divisor(kind) if is_whole(kind) else self.value(kind, 0)
        return f"({self.value(kind, depth)} {self.program.pick('/', '/', '%')} {divisor})"

    def conversion(self, kind: str, depth: int) -> str:
        p = self.program
        narrowing = f"({p.pick(*NARROW)}) " if p.chance(0.3) else ""
        return f"(({kind}) {narrowing}{self.value(self.kind(), depth)})"

    def function(self, kind: str, depth: int) -> str:
        p = self.program
        box, x, y = BOXES[kind], self.value(kind, depth), self.value(kind, 0)
        calls = [f"Math.abs({x})", f"Math.min({x}, {y})", f"Math.max({x}, {y})", f"{box}.compare({x}, {y})"]
        if is_whole(kind):
            counts = ("bitCount", "numberOfLeadingZeros", "numberOfTrailingZeros", "reverseBytes", "signum")
            calls += [f"{box}.{p.pick(*counts)}({x})", f"{box}.rotateLeft({x}, (int) {y})"]
            calls += [f"Math.floorMod({x}, {y} | 1)", f"{box}.{p.pick('divide', 'remainder')}Unsigned({x}, {y} | 1)"]
            calls += [f"{box}.compareUnsigned({x}, {y})", f"Math.multiplyHigh({x}, {y})"]
        else:
            calls += [f"Math.{p.pick('floor', 'ceil', 'rint', 'round')}({x})", f"Math.sqrt(Math.abs({x}))"]
        return f"(({kind}) {p.pick(*calls)})"

    def condition(self, depth: int = 1) -> str:
        p = self.program
        if depth > 0 and p.chance(0.25):
            return f"!({self.condition(depth - 1)}) {p.pick('&&', '||', '&', '^')} ({self.condition(depth - 1)})"
        if "boolean" in p.elements and p.chance(0.4):
            return f"{self.reference('boolean[]')}[{self.index()}]"
        if self.local(NODE) and p.chance(0.2):
            node = self.reference(NODE)
            return p.pick(f"{node} == {self.reference(NODE)}", f"{node}.next != null", f"{node}.z")
        if p.chance(0.3):
            return f"((t + {self.value('int', -1)}) & {p.pick(1, 2, 3, 7)}) == 0"
        kind = self.kind()
        return f"{self.value(kind, depth)} {p.pick('<', '<=', '>', '>=', '==', '!=')} {self.value(kind, min(depth, 0))}"

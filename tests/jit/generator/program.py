"""One generated program: its static fields and members, and the loop that makes them hot."""

import random
from collections.abc import Callable

TURNS = 6000
# By this turn all that runs once a turn has been compiled.
FIRST_LATE_TURN = 1500
NUMBERS = ["int", "long", "float", "double"]
NARROW = ["byte", "short", "char"]


class Program:
    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.random = random.Random(seed)
        self.length = self.random.choice([16, 17, 19, 24, 31, 32, 37])  # of every array, but for a rare short one
        self.numbers = ["int", *self.random.sample(NUMBERS, self.random.randint(1, 3))]
        self.elements = self.random.sample([*NUMBERS, *NARROW, "int", "boolean", "Kit.Node"], self.random.randint(1, 3))
        self.statements_left = self.random.randint(12, 36)
        self.cost = 0  # about how many statements a turn runs
        self.fields: list[str] = []
        self.members: list[str] = []
        self.each_turn: list[str] = []
        self.each_period: list[str] = []
        self.pools: dict[str, list] = {}
        self.names = 0

    def pick[T](self, *choices: T) -> T:
        return self.random.choice(choices)

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def name(self, stem: str) -> str:
        self.names += 1
        return f"{stem}{self.names}"

    def one_of[T](self, kind: str, limit: int, make: Callable[[], T]) -> T:
        """One of at most `limit` things of a kind, which `make` declares."""
        pool = self.pools.setdefault(kind, [])
        if self.random.randrange(limit) >= len(pool):
            pool.append(make())
            return pool[-1]
        return self.pick(*pool)

    def field(self, declared: str, stem: str, value: str) -> str:
        name = self.name(stem)
        self.fields.append(f"static {declared} {name} = {value};")
        return name

    def late_turn(self) -> int:
        return self.random.randrange(FIRST_LATE_TURN, TURNS - 100)

    def rare_turns(self) -> str:
        late = self.late_turn()
        period = self.pick(61, 97, 251, 701)
        return self.pick(
            f"t == {late}",
            f"t == {late} || t == {self.late_turn()}",
            f"t >= {late} && t % {period} == 3",
            f"t >= {late} && t < {late + self.pick(3, 40, 300)}",
            f"t % {period} == {late % period}",
        )

    def spike(self, value: str = "1") -> str:
        """A field that is 0 but for rare turns. Code that uses it fails with no branch to warn the compiler."""

        def make() -> str:
            name = self.field("int", "spike", "0")
            self.each_turn.append(f"{name} = {self.rare_turns()} ? {value} : 0;")
            return name

        return self.one_of(f"spike {value}", 3, make)

    def static(self, kind: str) -> str:
        """A field of a number or a node."""

        def make() -> str:
            name = self.field(kind, "g", "new Kit.Node()" if kind == "Kit.Node" else "0")
            self.each_period.append(f"h = Kit.mix(h, {name}); {name} = {self.fresh(kind)};")
            return name

        return self.one_of(kind, 2, make)

    def fresh(self, kind: str) -> str:
        key = f"t * {self.random.randrange(1, 99)}L"
        if kind == "Kit.Node":
            return "new Kit.Node(t, null)"
        return f"({kind}) Kit.{'real' if kind in ('float', 'double') else 'whole'}({key})"

    def array(self, element: str) -> str:
        def make() -> str:
            others = self.pools[element + "[]"]
            value = others[0] if others and self.chance(0.25) else f"new {element}[{self.length}]"
            name = self.field(f"{self.pick('', '', 'final ')}{element}[]", "array", value)
            self.each_period.append(f"h = Kit.renew(h, t + {self.names}, {name});")
            return name

        return self.one_of(element + "[]", 3, make)

    def source(self, calls: list[str]) -> str:
        guarded = "try { h = Kit.mix(h, %s); } catch (Throwable thrown) { h = Kit.mix(h, thrown); }"
        run = [
            "static long run() {",
            "long h = 0;",
            f"for (int turn = 0; turn <= {TURNS}; turn++) {{",
            "t = turn;",
            "if (t % 100 == 0) {",
            *self.each_period,
            "}",
            *self.each_turn,
            *(guarded % call for call in calls),
            "Kit.endTurn(turn, h);",
            "}",
            "return h;",
            "}",
        ]
        start = [
            "import java.lang.invoke.*;",
            "import java.util.function.*;",
            f"class P{self.seed} {{",
            "static int t;",
        ]
        return indented([*start, *self.fields, *self.members, *run, "}"])


def indented(lines: list[str]) -> str:
    text, depth = "", 0
    for line in lines:
        depth -= line.startswith("}")
        text += "  " * depth + line + "\n"
        depth += line.endswith("{")
    return text

"""Makes random class hierarchies with overloads, and calls of them.

A world is two packages. Every method stores its own name in Ran.last, and each call has a line to itself.
"""

import random
from dataclasses import dataclass, field

PRIMITIVES = {"byte": "B", "short": "S", "char": "C", "int": "I", "long": "J", "double": "D", "boolean": "Z"}
LIBRARY = ["Object", "Number", "Integer", "Long", "Character", "String", "CharSequence", "Runnable"]
CLASSES = ["C0", "C1", "C2", "C3", "C4"]
INTERFACES = ["I0", "I1", "I2"]
GENERIC = {"List<String>": "java/util/List", "Collection<?>": "java/util/Collection", "U": "java/lang/Object"}
PARAMETERS = [*PRIMITIVES, *LIBRARY, *CLASSES[:3], *INTERFACES, *GENERIC, "int[]", "Object[]"]

VALUES = {
    "byte": ["(byte) 1"],
    "short": ["(short) 2"],
    "char": ["'c'"],
    "int": ["3", "70000"],
    "long": ["4L"],
    "double": ["5.5"],
    "boolean": ["true"],
    "Object": ["new Object()", '"hidden"', "6"],
    "Number": ["7", "8L"],
    "Integer": ["9"],
    "Long": ["10L"],
    "Character": ["'d'"],
    "String": ['"text"'],
    "CharSequence": ['"chars"'],
    "StringBuilder": ["new StringBuilder()"],
    "Runnable": ["() -> {}"],
    "List<String>": ["new ArrayList<>()"],
    "List<Integer>": ["new ArrayList<>()"],
    "int[]": ["new int[] {1}"],
    "String[]": ['new String[] {"a"}'],
}
BOXES = {"int": "Integer", "long": "Long", "char": "Character"}
# Argument types that are likely to fit a parameter, besides its own.
SUITED = {
    "short": ["byte"],
    "int": ["byte", "char", "Integer", "Character"],
    "long": ["int", "short", "Integer", "Long"],
    "double": ["int", "long", "Long"],
    "Number": ["int", "Integer", "long"],
    "Integer": ["int"],
    "Long": ["long"],
    "Character": ["char"],
    "CharSequence": ["String", "StringBuilder"],
    "Collection<?>": ["List<String>", "List<Integer>"],
    "Object[]": ["String[]"],
    "T": ["StringBuilder"],
}


@dataclass(frozen=True)
class Signature:
    name: str
    parameters: tuple[str, ...]
    varargs: bool
    modifiers: str


@dataclass
class Type:
    name: str
    parent: str | None = None
    interfaces: list[str] = field(default_factory=list)
    holder: str = "A"
    methods: list[Signature] = field(default_factory=list)


class World:
    def __init__(self, package: str, rng: random.Random) -> None:
        self.package, self.rng = package, rng
        self.types = {"I0": Type("I0"), "I1": Type("I1", interfaces=["I0"]), "I2": Type("I2")}
        for index, name in enumerate(CLASSES):
            parent = rng.choice(CLASSES[max(0, index - 2) : index]) if index else None
            holder = rng.choice("AAB") if index > 1 else "A"
            self.types[name] = Type(name, parent, rng.sample(INTERFACES, rng.randrange(3)), holder)
        self.types["C4"].interfaces = ["I1", "I2"]
        self.signatures = self.make_signatures()
        for signature in self.signatures:
            owners = rng.sample(CLASSES, rng.randrange(1, 4))
            if signature.modifiers == "public" and rng.random() < 0.6:
                # Unrelated interfaces never share a default method.
                owners = owners[1:] + rng.choice([["I0"], ["I0", "I1"], ["I1"], ["I2"]])
            if signature.modifiers == "protected static":
                # javac accepts a call that is hidden by an inaccessible method, and the JVM then refuses it.
                owners = owners[:1]
            for owner in owners:
                self.types[owner].methods.append(signature)
        self.signatures.append(Signature("m", ("T",), False, "public"))
        for owner in ["C0", rng.choice(CLASSES[1:])]:
            self.types[owner].methods.append(self.signatures[-1])

    def make_signatures(self) -> list[Signature]:
        rng, by_erasure = self.rng, {}
        # Overloads over a few types compete more.
        pool = rng.sample(PARAMETERS, 8) + ["Object", "int"]
        for _ in range(26):
            name = rng.choice("mms")
            parameters = tuple(rng.choices(pool, k=rng.choice([0, 1, 1, 1, 1, 2, 2])))
            varargs = bool(parameters) and "<" not in parameters[-1] and rng.random() < 0.25
            access = rng.choice(["public"] * 6 + ["", "", "protected", "private"])
            signature = Signature(name, parameters, varargs, f"{access} static" if name == "s" else access)
            by_erasure.setdefault((name, self.descriptor(signature, "C0")), signature)
        return list(by_erasure.values())

    def binary_name(self, name: str) -> str:
        holder = self.types[name].holder
        return f"{self.package}.{holder.lower()}.{holder}${name}"

    def type_descriptor(self, name: str) -> str:
        if name.endswith("[]"):
            return "[" + self.type_descriptor(name[:-2])
        if name in self.types:
            return f"L{self.binary_name(name).replace('.', '/')};"
        return PRIMITIVES.get(name) or f"L{GENERIC.get(name, 'java/lang/' + name)};"

    def descriptor(self, signature: Signature, owner: str) -> str:
        variable = "Appendable" if owner == "C0" else "StringBuilder"
        types = [self.type_descriptor(variable if name == "T" else name) for name in signature.parameters]
        if signature.varargs:
            types[-1] = "[" + types[-1]
        return f"({''.join(types)})V"

    def supertypes(self, name: str) -> set[str]:
        direct = filter(None, [self.types[name].parent, *self.types[name].interfaces])
        return {name}.union(*map(self.supertypes, direct))

    def spelled(self, name: str) -> str:
        return "C0<StringBuilder>" if name == "C0" else name

    def method(self, signature: Signature, owner: str) -> str:
        types = [
            "StringBuilder" if name == "T" and owner != "C0" else self.spelled(name) for name in signature.parameters
        ]
        if signature.varargs:
            types[-1] += "..."
        parameters = ", ".join(f"{name} p{index}" for index, name in enumerate(types))
        modifiers = "default" if owner in INTERFACES else signature.modifiers
        variables = "<U>" if "U" in signature.parameters else ""
        full_name = f"{self.binary_name(owner)}.{signature.name}{self.descriptor(signature, owner)}"
        return f'{modifiers} {variables} void {signature.name}({parameters}) {{ Ran.last = "{full_name}"; }}'

    def declaration(self, declared: Type) -> list[str]:
        interfaces = ", ".join(declared.interfaces)
        if declared.name in INTERFACES:
            head = f"interface {declared.name}" + (interfaces and f" extends {interfaces}")
        else:
            head = f"static class {declared.name}"
            head += f" extends {self.spelled(declared.parent)}" if declared.parent else "<T extends Appendable>"
            head += interfaces and f" implements {interfaces}"
        return [f"public {head} {{", *(self.method(each, declared.name) for each in declared.methods), "}"]

    def value(self, name: str) -> str:
        if name not in self.types:
            return self.rng.choice(VALUES[name])
        return f"new {self.spelled(self.rng.choice([each for each in CLASSES if name in self.supertypes(each)]))}()"

    def argument(self, parameter: str, variables: dict[str, str]) -> str:
        rng = self.rng
        suited = [parameter, *SUITED.get(parameter, []), *(t for t in self.types if parameter in self.supertypes(t))]
        suited = [name for name in suited if name in variables]
        name = rng.choice(suited if parameter not in ("Object", "U") and rng.random() < 0.9 else list(variables))
        variable, spelled = variables[name], self.spelled(name)
        forms = [
            *[variable] * 3,
            *[rng.choice(VALUES[name]) if name in VALUES else self.value(name)] * 3,
            f"{variable}Field",
            f"{variable}Result()",
            f"({spelled}) {variables[rng.choice([name, *(t for t in SUITED.get(name, []) if t in variables)])]}",
            f"flag ? {variable} : {variable}Field",
            f"same({variable})",
            f"List.of({variable}, {variable}).get(0)",
            f"{BOXES[name]}.valueOf({variable})" if name in BOXES else variable,
            variable if parameter in PRIMITIVES or name in BOXES.values() else "null",
        ]
        return rng.choice(forms)

    def call(self, variables: dict[str, str]) -> str:
        rng = self.rng
        signature = rng.choice(self.signatures)
        parameters = list(signature.parameters)
        if signature.varargs:
            parameters += [parameters.pop()] * rng.randrange(3)
        owners = [name for name in self.types if any(signature in self.types[t].methods for t in self.supertypes(name))]
        declared = rng.choice(owners)
        receiver = declared if signature.name == "s" and rng.random() < 0.7 else variables[declared]
        return f"{receiver}.{signature.name}({', '.join(self.argument(each, variables) for each in parameters)});"

    def caller(self, calls: int) -> list[str]:
        variables = {name: f"v{index}" for index, name in enumerate([*VALUES, *self.types])}
        lines = ["static boolean flag;", "static <V> V same(V value) { return value; }"]
        for name, variable in variables.items():
            lines.append(f"static {self.spelled(name)} {variable}Field = {self.value(name)};")
            lines.append(f"static {self.spelled(name)} {variable}Result() {{ return {variable}Field; }}")
        lines.append("public static void run() {")
        lines += [f"{self.spelled(name)} {variable} = {self.value(name)};" for name, variable in variables.items()]
        lines += [f"{self.call(variables)} Ran.print();" for _ in range(calls)]
        return [*lines, "}"]

    def files(self, calls: int) -> dict[str, list[str]]:
        """The calls are in Calls.java, or beside the first package's classes, where they may reach private methods."""
        package = self.package
        imports = ["import java.util.*;", "import ran.Ran;", f"import {package}.a.A.*;", f"import {package}.b.B.*;"]
        bodies = {"a/A": [], "b/B": [], "a/Calls": [f"public static void run() {{ {package}.a.A.run(); }}"]}
        for declared in self.types.values():
            bodies[f"{declared.holder.lower()}/{declared.holder}"] += self.declaration(declared)
        if self.rng.random() < 0.5:
            bodies["a/Calls"] = self.caller(calls)
        else:
            bodies["a/A"] += self.caller(calls)
        return {
            f"{package}/{path}.java": [
                f"package {package}.{path[0]};",
                *imports,
                f"public class {path[2:]} {{",
                *body,
                "}",
            ]
            for path, body in bodies.items()
        }


def program(seed: int, worlds: int, calls: int) -> dict[str, list[str]]:
    """The lines of each source file. Some of the calls do not compile."""
    rng = random.Random(seed)
    runs = " ".join(f"w{index}.a.Calls.run();" for index in range(worlds))
    files = {
        "Main.java": [f"public class Main {{ public static void main(String[] args) {{ {runs} }} }}"],
        "ran/Ran.java": [
            "package ran;",
            "public class Ran { public static String last; public static void print() { System.out.println(last); } }",
        ],
    }
    for index in range(worlds):
        files |= World(f"w{index}", rng).files(calls)
    return files

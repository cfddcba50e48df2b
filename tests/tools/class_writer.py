"""Writes class files that javac would not."""

import struct
from collections.abc import Sequence
from pathlib import Path
from typing import Self

PUBLIC, STATIC, INTERFACE = 0x1, 0x8, 0x600
RETURN = b"\xb1"


def u2(*values: int) -> bytes:
    return struct.pack(f">{len(values)}H", *values)


def table(items: list[bytes]) -> bytes:
    return u2(len(items)) + b"".join(items)


class ClassWriter:
    """A public class. It gets no stack maps, so its code can branch only before version 50."""

    def __init__(
        self,
        name: str,
        parent: str = "java/lang/Object",
        interfaces: Sequence[str] = (),
        flags: int = 0,
        version: int = 55,
    ) -> None:
        self.version = version
        self.name, self.pool, self.fields, self.methods, self.attributes = name, {}, [], [], []
        self.head = u2(PUBLIC | flags, self.type(name), self.type(parent))
        self.head += table([u2(self.type(each)) for each in interfaces])
        if not flags:
            self.method("<init>", "()V", b"\x2a\xb7" + u2(self.member(parent, "<init>", "()V")) + RETURN)

    def constant(self, tag: int, body: bytes) -> int:
        return self.pool.setdefault(bytes([tag]) + body, len(self.pool) + 1)

    def text(self, text: str) -> int:
        return self.constant(1, u2(len(text.encode())) + text.encode())

    def type(self, name: str) -> int:
        return self.constant(7, u2(self.text(name)))

    def name_and_type(self, name: str, descriptor: str) -> int:
        return self.constant(12, u2(self.text(name), self.text(descriptor)))

    def member(self, owner: str, name: str, descriptor: str) -> int:
        return self.constant(
            10 if descriptor[0] == "(" else 9, u2(self.type(owner), self.name_and_type(name, descriptor))
        )

    def attribute(self, name: str, body: bytes) -> bytes:
        return u2(self.text(name)) + struct.pack(">I", len(body)) + body

    def method(
        self, name: str, descriptor: str, code: bytes, flags: int = PUBLIC, attributes: Sequence[bytes] = ()
    ) -> Self:
        body = u2(8, 8) + struct.pack(">I", len(code)) + code + u2(0, 0)
        attributes = [self.attribute("Code", body), *attributes]
        self.methods.append(u2(flags, self.text(name), self.text(descriptor)) + table(attributes))
        return self

    def main(self, code: bytes) -> Self:
        return self.method("main", "([Ljava/lang/String;)V", code + RETURN, PUBLIC | STATIC)

    def save(self, folder: str | Path) -> None:
        file = Path(folder, f"{self.name}.class")
        file.parent.mkdir(parents=True, exist_ok=True)
        start = b"\xca\xfe\xba\xbe" + u2(0, self.version, len(self.pool) + 1) + b"".join(self.pool) + self.head
        file.write_bytes(start + table(self.fields) + table(self.methods) + table(self.attributes))

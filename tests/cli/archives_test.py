#!/usr/bin/env python3
"""Projects and jars that run, and archives that are refused within a cap on processor time and memory."""

import os
import resource
import struct
import tempfile
import zlib
from pathlib import Path

from runner_case import RunnerCase, files_in, main, manifest

# isort: split
from harness import javac

KEEPER = """package zoo;
public class Keeper {
  public static void main(String[] args) throws Exception {
    System.out.println(new String(Keeper.class.getResourceAsStream("/food.txt").readAllBytes()) + pets.Dog.sound());
  }
}
"""
DOG = 'package pets; public class Dog { public static String sound() { return ", woof"; } }'
MB = 1 << 20


class Programs(RunnerCase):
    @classmethod
    def setUpClass(cls):
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        (folder / "Keeper.java").write_text(KEEPER)
        (folder / "Dog.java").write_text(DOG)
        javac("-d", folder, *folder.glob("*.java"))
        cls.keeper, cls.dog = files_in(folder / "zoo", "zoo/"), files_in(folder / "pets", "pets/")

    def test_a_zipped_maven_project_runs_its_source_as_it_is_now(self):
        edited = KEEPER.replace("sound()", 'sound() + java.nio.file.Files.readString(java.nio.file.Path.of("end.txt"))')
        project = {
            "src/main/java/zoo/Keeper.java": edited,
            "src/main/java/module-info.java": "module zoo { requires pets; }",
            "src/main/resources/food.txt": "bones",
            "src/test/java/zoo/KeeperTest.java": "package zoo; class KeeperTest extends Absent {}",
            "target/classes/food.txt": "stale",
            "target/zoo.jar": self.pack("built.jar", manifest(Main_Class="zoo.Keeper") | self.keeper),
            "lib/dog.jar": self.pack("dog.jar", manifest(Main_Class="pets.Dog") | self.dog),
            "end.txt": "!",
        } | {f"target/classes/{name}": content for name, content in self.keeper.items()}
        litter = {"__MACOSX/zoo/._Keeper.java": b"\0\5\x16\7", "zoo/.git/HEAD": "ref"}
        self.pack("zoo.zip", {f"zoo/{name}": content for name, content in project.items()} | litter)
        self.assertEqual(self.launch("zoo.zip"), (0, "bones, woof!\n", ""))

    def test_a_spring_boot_jar_runs_its_start_class(self):
        own = {f"BOOT-INF/classes/{name}": content for name, content in (self.keeper | {"food.txt": "bones"}).items()}
        launch = manifest(Main_Class="org.springframework.boot.loader.launch.JarLauncher", Start_Class="zoo.Keeper")
        self.pack("boot.jar", launch | own | {"BOOT-INF/lib/dog.jar": self.pack("dog.jar", self.dog)})
        self.assertEqual(self.launch("boot.jar"), (0, "bones, woof\n", ""))

    def test_a_missing_class_is_named_and_can_be_added(self):
        self.write({"KEEPER.CLASS": self.keeper["zoo/Keeper.class"], "Dog (1).class": self.dog["pets/Dog.class"]})
        self.write({"food.txt": "bones"})
        self.refused(["KEEPER.CLASS", "food.txt"], "NoClassDefFoundError: pets/Dog")
        self.assertEqual(self.output("KEEPER.CLASS", "food.txt", "Dog (1).class"), "bones, woof\n")


def deflated_zeros(megabytes):
    packer = zlib.compressobj(wbits=-15)
    return (packer.compress(bytes(MB)) + packer.flush(zlib.Z_FULL_FLUSH)) * megabytes + packer.flush()


def crafted(names, data=b"", size=0, overlapping=False):
    """A zip whose entries each hold `data`, deflated, and claim to unpack to `size` bytes."""
    body, directory = bytearray(), bytearray()
    for name in map(str.encode, names):
        fields = struct.pack("<5H3L2H", 20, 0, 8, 0, 0, 0, len(data), size, len(name), 0)
        offset = 0 if overlapping else len(body)
        if offset == len(body):
            body += b"PK\3\4" + fields + name + data
        directory += b"PK\1\2\x14\0" + fields + struct.pack("<3H2L", 0, 0, 0, 0, offset) + name
    count = min(len(names), 0xFFFF)
    large_end = b"PK\6\6" + struct.pack("<Q2H2L4Q", 44, 45, 45, 0, 0, len(names), len(names), len(directory), len(body))
    locator = b"PK\6\7" + struct.pack("<LQL", 0, len(body) + len(directory), 1)
    end = b"PK\5\6" + struct.pack("<4H2LH", 0, 0, count, count, len(directory), len(body), 0)
    return bytes(body + directory + large_end + locator + end)


class Limits(RunnerCase):
    SECONDS, MEGABYTES = 20, 300

    def refused_within_caps(self, name, content, *parts):
        if content is not None:
            self.write({name: content})
        process = self.start(name)
        resource.prlimit(process.pid, resource.RLIMIT_CPU, (self.SECONDS, self.SECONDS))
        err = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
        self.assertEqual(os.waitstatus_to_exitcode(status), 1, err)
        self.assertLess(usage.ru_maxrss >> 10, self.MEGABYTES)
        for part in parts:
            self.assertIn(part, err)

    def test_file_sizes(self):
        for name, limit in [("A.class", 32), ("A.java", 16), ("a.jar", 512), ("a.zip", 512)]:
            with self.subTest(name):
                self.write({name: b""})
                os.truncate(self.folder / name, limit * MB + 1)
                self.refused_within_caps(name, None, f"{name} is too large", f"{limit} MB")

    def test_bombs(self):
        zeros = {"data": deflated_zeros(400), "size": 400 * MB}
        classes = [f"C{number}.class" for number in range(3)]
        self.refused_within_caps("a.zip", crafted(["A.java", "b", "c"], **zeros), "a.zip is too large", "512 MB")
        self.refused_within_caps("a.jar", crafted(classes, **zeros), "a.jar is too large", "1024 MB")
        self.refused_within_caps("one.jar", crafted(classes[:1], **zeros), "C0.class", "32 MB")
        self.refused_within_caps("shared.jar", crafted(classes, **zeros, overlapping=True), "overlap")
        self.refused_within_caps("liar.jar", crafted(classes, zeros["data"], size=10), "damaged")

    def test_bombs_inside_other_archives(self):
        inner = crafted([f"C{number}.class" for number in range(40)], deflated_zeros(30), 30 * MB)
        boot = self.pack("boot.jar", manifest(Start_Class="A") | {"BOOT-INF/lib/inner.jar": inner})
        self.pack("outer.zip", {"project/boot.jar": boot})
        self.refused_within_caps("outer.zip", None, "BOOT-INF/lib/inner.jar in project/boot.jar is too large")

    def test_entry_counts(self):
        self.refused_within_caps("a.jar", crafted(["a"] * 500_001), "a.jar has too many entries", "500000")
        self.refused_within_caps("a.zip", crafted(["A.java"] * 100_001), "a.zip has too many files", "100000")
        self.refused_within_caps("deep.zip", crafted(["a/" * 101 + "A.java"]), "100 deep")
        self.pack("two.zip", dict.fromkeys(["a.jar", "b.jar"], crafted(["a"] * 250_001)))
        self.refused_within_caps("two.zip", None, "b.jar in two.zip has too many entries")


if __name__ == "__main__":
    main()

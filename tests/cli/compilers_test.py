#!/usr/bin/env python3
"""Classes from other compilers and other releases, handed over loose, print what they print on HotSpot.

Kotlin comes from conda-forge, and Scala and ecj from Debian, into the cache.
"""

import os
import shutil
import subprocess
import zipfile
from pathlib import Path

from runner_case import RunnerCase, main

# isort: split
from harness import CACHE, HOTSPOT, debian, javac, made_once, run_jvm

PROGRAMS = Path(__file__).resolve().with_name("languages")
QUICK_JAVA = ["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]


def debian_jars(*names):
    packages = [f"{name}/trixie" for name in ("libecj-java", "scala", "scala-library", "scala-asm")]
    root = made_once(CACHE / "compilers/debian", lambda to: debian("binary", to, *packages))
    return [root / "usr/share/java" / f"{name}.jar" for name in names]


def kotlin_jar(name):
    def install(to):
        installer = next(filter(None, map(shutil.which, ["micromamba", "mamba", "conda"])))
        options = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge", "--no-deps"]
        subprocess.run([installer, "create", *options, "--prefix", to / "env", "kotlin=2.3"], check=True)

    return made_once(CACHE / "compilers/kotlin", install) / "env/libexec/kotlin/lib" / f"{name}.jar"


def java_8_library():
    """For compilers that are older than the JDK's own classes."""

    def extract(to):
        with zipfile.ZipFile(Path(os.environ["JAVA_HOME"], "lib/ct.sym")) as symbols:
            for entry in symbols.namelist():
                releases, _, rest = entry.partition("/java.base/")
                if "8" in releases and rest.endswith(".sig"):
                    path = to / Path(rest).with_suffix(".class")
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(symbols.read(entry))

    return made_once(CACHE / "compilers/java-8", extract)


def compile_with(jars, *words):
    run_jvm([*QUICK_JAVA, "-cp", ":".join(map(str, jars)), *words], 600)


class Compilers(RunnerCase):
    def same_as_hotspot(self, classes, main_class, *jars):
        class_path = ":".join(map(str, [classes, *jars]))
        wanted = self.output("--enable-preview", "-cp", class_path, main_class, command=HOTSPOT)
        self.assertEqual(self.launch(classes, *jars), (0, wanted, ""))
        self.assertEqual(self.output("--trace=explain", classes, *jars), wanted)
        return wanted

    def test_every_release_of_javac(self):
        for release in range(8, 26):
            with self.subTest(release):
                javac("--release", str(release), "-d", self.folder / str(release), PROGRAMS / "Modern.java")
                self.same_as_hotspot(str(release), "Modern")

    def test_preview_features(self):
        javac("--release", "25", "--enable-preview", "-d", self.folder / "out", PROGRAMS / "Previews.java")
        self.assertEqual(self.output(PROGRAMS / "Previews.java"), self.same_as_hotspot("out", "Previews"))

    def test_ecj_back_to_java_1_1(self):
        targets = [("1.3", "1.1"), ("1.3", "1.2"), ("1.3", "1.3"), *((f"1.{n}",) * 2 for n in range(4, 9))]
        for source, target in targets:
            with self.subTest(target):
                name = "Modern" if source == "1.8" else "Antique"
                compile_with(
                    debian_jars("ecj"), "org.eclipse.jdt.internal.compiler.batch.Main", "-nowarn", "-proc:none",
                    "-source", source, "-target", target, "-bootclasspath", java_8_library(),
                    "-d", self.folder / target, PROGRAMS / f"{name}.java",
                )  # fmt: skip
                self.same_as_hotspot(target, name)

    def test_kotlin(self):
        compiler = [kotlin_jar("kotlin-compiler")], "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler"
        compile_with(*compiler, "-d", self.folder / "out", PROGRAMS / "Zoo.kt")
        self.same_as_hotspot("out", "zoo.ZooKt", kotlin_jar("kotlin-stdlib"))
        self.refused(["out"], "NoClassDefFoundError: kotlin/")

    def test_scala(self):
        [library] = debian_jars("scala-library")
        (self.folder / "out").mkdir()
        compile_with(
            [library, *debian_jars("scala-compiler", "scala-reflect", "scala-asm")], "scala.tools.nsc.Main",
            "-javabootclasspath", java_8_library(), "-cp", library, "-d", self.folder / "out", PROGRAMS / "Zoo.scala",
        )  # fmt: skip
        self.same_as_hotspot("out", "zoo.Zoo", library)


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""The headless runner as a person uses it: cli_test.py [TEST...] -- COMMAND..."""

import json
import os
import pty
import shutil
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

from runner_case import GLASSJAR, RunnerCase, main

# isort: split
from harness import HOTSPOT, javac

CLASSES = Path(tempfile.mkdtemp())


def setUpModule():
    unittest.addModuleCleanup(shutil.rmtree, CLASSES)
    javac("-d", CLASSES, *Path(__file__).with_name("programs").glob("*.java"))


class Case(RunnerCase):
    """Its folder holds the compiled programs in app/."""

    def setUp(self):
        super().setUp()
        shutil.copytree(CLASSES, self.folder / "app")

    def jar(self, path, classes, manifest=""):
        (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
        with zipfile.ZipFile(self.folder / path, "w", zipfile.ZIP_DEFLATED) as jar:
            jar.writestr("META-INF/MANIFEST.MF", f"Manifest-Version: 1.0\n{manifest}\n")
            for name in classes:
                jar.write(CLASSES / f"{name}.class", f"{name}.class")

    def damage(self, name, change):
        file = self.folder / "app" / f"{name}.class"
        file.write_bytes(change(file.read_bytes()))


class LikeJava(Case):
    """The exit code, stdout and stderr are HotSpot's."""

    def same(self, *words, **options):
        self.assertEqual(self.launch(*words, **options), self.launch(*words, command=HOTSPOT, **options))

    def test_what_follows_the_main_class_is_the_programs(self):
        self.same("-cp", "app", "Echo", "-cp", "--help", "--", "", "two words", "[a,b]", "ünï 茶 🙂")

    def test_properties_and_assertions(self):
        self.same("-Dgreeting=a=b c", "-ea", "-Xmx64m", "-Xss2M", "-Xint", "--class-path=app", "Echo")
        self.same("-Dgreeting", "-enableassertions", "-da:Echo", "-classpath", "app", "Echo")

    def test_the_time_zone_is_the_machines(self):
        self.same("-cp", "app", "Zone")
        for zone in ["Asia/Bangkok", ":America/St_Johns", "Asia/Kolkata", "ICT-7"]:
            self.same("-cp", "app", "Zone", env=os.environ | {"TZ": zone})
        self.same("-Duser.timezone=Europe/Paris", "-cp", "app", "Zone", env=os.environ | {"TZ": "Asia/Bangkok"})

    def test_class_path_forms(self):
        self.jar("lib/echo.jar", ["Echo"])
        (self.folder / "link").symlink_to("app")
        for path in ["absent:lib/*", "link", "app/../lib/echo.jar", str(self.folder / "app")]:
            self.same("-cp", path, "Echo")
        self.same("Echo", env=os.environ | {"CLASSPATH": "app"})

    def test_jar_with_a_class_path(self):
        self.jar("dist/app.jar", ["Needy"], "Main-Class: Needy\nClass-Path: lib/echo.jar\n")
        self.jar("dist/lib/echo.jar", ["Echo"])
        self.same("-jar", "dist/app.jar", "one")

    def test_endings(self):
        for ending in ["exit", "throw", "sleep"]:
            self.same("-cp", "app", "Ending", ending)

    def test_piped_input(self):
        self.same("-cp", "app", "Shout", typed="first\nzwölf\n" * 20_000)

    def test_missing_things(self):
        self.jar("plain.jar", ["Echo"])
        (self.folder / "app/Echo.class").unlink()
        self.same("-cp", "app", "Absent")
        self.same("-cp", "app", "NoMain")
        self.same("-cp", "app", "Needy")
        self.same("-jar", "absent.jar")
        self.same("-jar", "plain.jar")


class BadInput(Case):
    def test_options(self):
        self.refused([], "main class")
        self.refused(["--colour", "app"], "--colour")
        self.refused(["-cp"], "--class-path")
        self.refused(["-Xmxlots", "app"], "-Xmxlots")
        self.refused(["-Xss1", "app"], "-Xss1", "128k")
        self.refused(["--trace=xml", "app"], "xml", "json")
        self.refused(["--mount", "absent", "app"], "absent")
        self.refused(["--trace-out", "absent/trace", "-cp", "app", "Echo"], "absent/trace", "No such file")
        self.refused(["app/Echo.class", "--trace"], "--trace", "before the files")
        self.refused(["Absent.class"], "Absent.class", "No such file")

    def test_damaged_class_files(self):
        for change, cause in [
            (lambda whole: whole[:100], "runcated"),
            (lambda whole: b"<html>" * 20, "magic"),
            (lambda whole: whole[:7] + b"\x46" + whole[8:], "70"),
        ]:
            with self.subTest(cause):
                shutil.copy(CLASSES / "Echo.class", self.folder / "app")
                self.damage("Echo", change)
                self.refused(["-cp", "app", "Echo"], "Echo", cause)
                self.refused(["app/Echo.class"], "app/Echo.class")

    def test_loose_files_without_one_main(self):
        self.refused(["app/NoMain.class"], "main")
        self.refused(["app"], "Copy", "Echo", "--main CLASS")
        self.assertIn("[one]", self.output("--main", "Echo", "app", "--", "one"))


class Runner(Case):
    def test_help_and_version(self):
        self.assertIn("--mount DIR", self.output("--help"))
        self.assertRegex(self.output("--version"), r"^glassjar \d+\.\d+")

    def test_finds_main_in_loose_files(self):
        shutil.copy(CLASSES / "Echo.class", self.folder / "Echo (1).class")
        self.assertIn("[--trace, b]", self.output("Echo (1).class", "app/NoMain.class", "--", "--trace", "b"))

    def test_trace_and_output_keep_their_order(self):
        lines = self.output("--trace=json", "-cp", "app", "Ordered", stderr=subprocess.STDOUT).splitlines()
        lines = [line for line in lines if '"event":"return"' not in line]
        events = [json.loads(line).get("selected") if line.startswith("{") else line for line in lines]
        marks = ["out 1", "Ordered.step()V", "err 2", "out 3"]
        self.assertEqual([event for event in events if event in marks], marks)

    def test_trace_goes_to_a_file(self):
        self.assertEqual(self.launch("--trace-out", "trace", "-cp", "app", "Ordered"), (0, "out 1\nout 3\n", "err 2\n"))
        self.assertIn("Ordered.step()", (self.folder / "trace").read_text())

    def test_trace_filter(self):
        def callers(*filters):
            trace = self.launch("--trace=json", *filters, "-cp", "app", "Echo")[2]
            return {json.loads(line).get("caller", "").partition("(")[0] for line in trace.splitlines()}

        self.assertNotIn("java.io.PrintStream.println", callers())
        self.assertIn("java.io.PrintStream.println", callers("--trace-include", "java.io"))
        self.assertNotIn("java.io.PrintStream.println", callers("--trace-include=java", "--trace-exclude=java.io"))

    def test_other_threads_run_while_one_waits_for_a_pipe(self):
        process = self.start("-cp", "app", "Prompt")
        self.assertEqual(process.stdout.readline(), "still running\n")
        self.assertEqual(process.communicate("Ada\n", timeout=300)[0], "hello Ada\n")

    def test_other_threads_run_while_one_waits_for_a_terminal(self):
        keyboard, terminal = pty.openpty()
        self.addCleanup(os.close, keyboard)
        self.addCleanup(os.close, terminal)
        process = self.start("-cp", "app", "Prompt", stdin=terminal)
        self.assertEqual(process.stdout.readline(), "still running\n")
        os.write(keyboard, b"Ada\n")
        self.assertEqual(process.communicate(timeout=300)[0], "hello Ada\n")
        self.assertTrue(os.get_blocking(terminal))

    def test_says_that_sockets_and_subprocesses_are_not_supported(self):
        lines = self.output("-cp", "app", "OutOfScope").splitlines()
        self.assertEqual(len(lines), 8)
        for line in lines:
            self.assertRegex(line, r"^java\.(net|io)\.\w+Exception: .*Glassjar does not support")

    def test_reports_a_deadlock(self):
        self.refused(["-cp", "app", "Ending", "deadlock"], "main", "rival")


class Files(Case):
    def setUp(self):
        super().setUp()
        (self.folder / "data").mkdir()
        (self.folder / "data/in.txt").write_text("zwölf")
        (self.folder / "private.txt").write_text("private")

    def copy(self, source, target, *options):
        return self.output(*options, "-cp", "app", "Copy", source, target).strip()

    def test_a_mount_is_read_and_written(self):
        self.assertEqual(self.copy("data/in.txt", "data/out.txt", "--mount", "data"), "zwölf")
        self.assertEqual((self.folder / "data/out.txt").read_text(), "zwölf")

    def test_changes_to_an_input_stay_in_memory(self):
        shutil.copy(self.folder / "data/in.txt", self.folder / "app")
        self.assertEqual(self.copy("app/in.txt", "app/out.txt"), "zwölf")
        self.assertFalse((self.folder / "app/out.txt").exists())

    def test_a_mapped_file_is_saved_when_the_program_ends(self):
        self.output("--mount", "data", "-cp", "app", "Stamp", "data/in.txt")
        self.assertEqual((self.folder / "data/in.txt").read_text(), "Zwölf")

    def test_nothing_leads_out_of_a_mount(self):
        (self.folder / "data/link").symlink_to("../private.txt")
        for path in ["private.txt", "data/../private.txt", "data/link", str(self.folder / "private.txt")]:
            self.assertEqual(self.copy(path, "data/out.txt", "--mount", "data"), "NoSuchFileException")
        self.copy("data/in.txt", "data/link", "--mount", "data")
        self.assertEqual((self.folder / "private.txt").read_text(), "private")

    def test_a_manifest_adds_no_jar_from_outside_its_folder(self):
        self.jar("echo.jar", ["Echo"])
        self.jar("dist/app.jar", ["Needy"], "Main-Class: Needy\nClass-Path: ../echo.jar link.jar\n")
        (self.folder / "dist/link.jar").symlink_to("../echo.jar")
        self.refused(["-jar", "dist/app.jar"], "NoClassDefFoundError: Echo")


class Snapshot(Case):
    """A run that starts from the snapshot, where there is one, is the run that booting gives."""

    def test_every_option_takes_effect(self):
        for options in (
            [],
            ["-ea", "-Dcolour=grün", "-Xmx80m"],
            ["-ea:Surroundings", "-Xmx2g"],
            ["-esa"],
            ["-Duser.language=fr"],
            ["-Xmx16m"],
        ):
            with self.subTest(options):
                words = [*options, "-cp", "app:absent", "Surroundings", "one", "two"]
                code, out, err = self.launch(*words)
                self.assertIn("ClassNotFoundException: Rehearsal", err)
                self.assertEqual((code, out, err), self.launch("-Xshare:off", *words))

    def test_vm_info_says_whether_code_is_compiled(self):
        usual = "mixed mode" if GLASSJAR[-1].endswith(".mjs") else "interpreted mode"
        for sharing in "-Xshare:auto", "-Xshare:off":
            with self.subTest(sharing):
                self.assertEqual(self.output(sharing, "-cp", "app", "VmInfo"), usual)
                self.assertEqual(self.output(sharing, "-Xint", "-cp", "app", "VmInfo"), "interpreted mode")

    def test_the_trace_is_the_same(self):
        for options in [], ["--trace-include", "java.io"]:
            with self.subTest(options):
                words = ["--trace=json", *options, "-cp", "app", "Ordered"]
                self.assertEqual(self.launch(*words), self.launch("-Xshare:off", *words))

    def test_javac_works_in_this_folder_and_leaves_nothing_for_the_program(self):
        processor = """@javax.annotation.processing.SupportedAnnotationTypes("*")
            public class Where extends javax.annotation.processing.AbstractProcessor {
              public boolean process(java.util.Set<? extends javax.lang.model.element.TypeElement> annotations,
                                     javax.annotation.processing.RoundEnvironment round) {
                System.err.println("in " + System.getProperty("user.dir") + " " + new java.io.File("").getAbsolutePath()
                                   + " " + java.nio.file.Path.of("").toAbsolutePath());
                return false;
              }
            }"""
        self.write({"Where.java": processor, "Main.java": 'void main() { IO.print(new File("/.javac").exists()); }'})
        javac("-d", self.folder, self.folder / "Where.java")
        service = {"META-INF/services/javax.annotation.processing.Processor": "Where"}
        self.pack("where.jar", service | {"Where.class": (self.folder / "Where.class").read_bytes()})
        code, out, err = self.launch("where.jar", "Main.java")
        self.assertEqual((code, out), (0, "false"), err)
        self.assertIn("in {0} {0} {0}\n".format(self.folder.resolve()), err)

    def test_each_run_has_its_own_random_numbers(self):
        first, second = (set(self.output("-cp", "app", "Dice").splitlines()) for _ in range(2))
        self.assertEqual(len(first | second), 10)


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Source as students paste it, against the JDK's javac: pasted_test.py [TEST...] -- COMMAND..."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from traces import ARGUMENTS, GLASSJAR, SECONDS

# isort: split
from harness import HOTSPOT, javac
from warm_javac import WarmJavac

DECLARATIONS = """\
import java.util.function.IntSupplier;
record Pair<T>(T left, T right) {}
interface Named { String name(); }
int twice(int number) { return 2 * number; }
static <T> List<T> both(Pair<T> pair) { return List.of(pair.left(), pair.right()); }
"""
STATEMENTS = """\
final int[] numbers = {1, 2};
Map<String, List<Integer>> byName = new TreeMap<>();
for (int number : numbers) byName.put("n" + number, both(new Pair<>(number, twice(number))));
System.out.println(byName);
Collections.<String>emptyList().size();
String.class.getName();
IntSupplier line = () -> new Error().getStackTrace()[0].getLineNumber();
if (numbers.length > 1) { System.out.println(line.getAsInt()); }
Thread.sleep(1);
throw new IOException("on line " + new Error().getStackTrace()[0].getLineNumber());
"""
PROCESSOR = """\
import java.util.Set;
import javax.annotation.processing.*;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.*;
import javax.tools.StandardLocation;

@SupportedAnnotationTypes("Maker.Made")
@SupportedSourceVersion(SourceVersion.RELEASE_25)
public class Maker extends AbstractProcessor {
    public @interface Made {}

    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        for (Element type : round.getElementsAnnotatedWith(Made.class)) {
            ACTION
            Filer filer = processingEnv.getFiler();
            try (var source = filer.createSourceFile(type + "Twin").openWriter();
                    var notes = filer.createResource(StandardLocation.CLASS_OUTPUT, "", "made/notes").openWriter()) {
                int size = type.getEnclosedElements().size();
                source.write("class " + type + "Twin { static int size() { return " + size + "; } }");
                notes.write("made for " + type);
            } catch (java.io.IOException failure) {
                throw new java.io.UncheckedIOException(failure);
            }
        }
        return true;
    }
}
"""
PROCESSED = """\
@Maker.Made
class Blog {
    void main() throws Exception {
        IO.println(BlogTwin.size() + " " + new String(Blog.class.getResourceAsStream("/made/notes").readAllBytes()));
    }
}
"""


class InFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text)
        return self.folder / name

    def launch(self, *line):
        done = subprocess.run(line, cwd=self.folder, capture_output=True, text=True, timeout=SECONDS, check=False)
        return done.returncode, done.stdout, done.stderr


class Pasted(InFolder):
    @classmethod
    def setUpClass(cls):
        cls.warm = cls.enterClassContext(WarmJavac())

    def account(self, *sources):
        self.warm.compile(sources, self.folder / "out")
        return json.loads((self.folder / "out/account.json").read_text())

    def errors(self, text):
        diagnostics = self.account(self.write("Blog.java", text))["diagnostics"]
        return [(each["range"]["line"], each["message"].splitlines()[0]) for each in diagnostics]

    def javacs_errors(self, text):
        self.write("jdk/Blog.java", text)
        lines = self.launch("javac", "-d", "jdk", "jdk/Blog.java")[2].splitlines()
        found = [line.split(":", 3) for line in lines if ": error: " in line]
        return [(int(number), message.strip()) for _, number, _, message in found]

    def apply(self, fix):
        file = Path(fix["file"])
        units = file.read_text().encode("utf-16-le")
        before, after = units[: 2 * fix["offset"]], units[2 * fix["offset"] :]
        file.write_text(before.decode("utf-16-le") + fix["text"] + after.decode("utf-16-le"))

    def test_bare_statements_run_as_if_inside_main(self):
        self.write("Blog.java", DECLARATIONS + STATEMENTS)
        wrapped = self.write("jdk/Blog.java", f"{DECLARATIONS}void main() throws Throwable {{ {STATEMENTS} }}")
        javac("-d", self.folder / "jdk", wrapped)
        self.assertEqual(self.launch(*GLASSJAR, "Blog.java"), self.launch(*HOTSPOT, "-cp", "jdk", "Blog"))

    def test_errors_in_bare_statements_are_those_inside_main(self):
        for text in ('IO.println(1);\nint number = "one";\n', "IO.println(1);\nIO.println(2)\nIO.println(3);\n"):
            self.assertEqual(self.errors(text), self.javacs_errors(f"void main() {{ {text} }}"))

    def test_a_broken_class_keeps_javacs_errors(self):
        for text in (
            "class Blog {\n  void f() {\n  }}\n  IO.println(1);\n}\n",
            "void main() {}\nIO.println(1);\n",
            "package blog;\nclass Blog { int f( }\n",
            "These are not statements.\n",
        ):
            self.assertEqual(self.errors(text), self.javacs_errors(text))

    def test_a_missing_import_is_offered(self):
        library = self.write("Till.java", "package shop; public class Till {}")
        for header in ("// 𝄞\n", "package app;\n", "import java.io.File; // 𝄞\n"):
            body = "class Blog { Till till; Map.Entry<Path, ?> entry; Object all = Stream.of(1); Nonsense none; }"
            source = self.write("Blog.java", header + body)
            fixes = [fix for each in self.account(source, library)["diagnostics"] for fix in each.get("fixes", [])]
            names = {"shop.Till", "java.util.Map", "java.nio.file.Path", "java.util.stream.Stream"}
            self.assertEqual({fix["name"] for fix in fixes}, names)
            for fix in fixes:
                self.apply(fix)
            javac("-d", self.folder / "jdk", source, library, self.write("Rest.java", f"{header}class Nonsense {{}}"))

    def test_main_is_offered(self):
        source = self.write(
            "Blog.java", "class Blog { int size; }\nclass Ready { void main() {} }\nenum Size { SMALL }\n"
        )
        (fix,) = self.account(source)["mains"]
        self.apply(fix)
        javac("-d", self.folder / "jdk", source)
        self.assertEqual(self.launch(*HOTSPOT, "-cp", "jdk", fix["name"]), (0, "", ""))

    def test_a_processor_that_may_not_run_is_named(self):
        self.write("out/META-INF/services/javax.annotation.processing.Processor", "# builders\nmaker.Builders\n")
        source = self.write("Blog.java", "class Blog { Object made = new BlogBuilder(); }")
        warning, error = (each["message"] for each in self.account(source)["diagnostics"])
        self.assertRegex(warning, r"^javac-idle-processor \[maker\.Builders\]")
        self.assertRegex(error, "^cannot find symbol")


class Processors(InFolder):
    """For a runner whose compiler is contained."""

    def build(self, action, listed="Maker"):
        javac("-d", self.folder / "lib", self.write("maker/Maker.java", PROCESSOR.replace("ACTION", action)))
        self.write("lib/META-INF/services/javax.annotation.processing.Processor", listed)
        subprocess.run(["jar", "cf", "maker.jar", "-C", "lib", "."], cwd=self.folder, check=True)
        self.write("Blog.java", PROCESSED)
        return self.launch(*GLASSJAR, "Blog.java", "maker.jar")

    def test_classes_and_resources_reach_the_run(self):
        code, out, err = self.build('System.out.println("making");')
        javac("-proc:full", "-cp", self.folder / "maker.jar", "-d", self.folder / "jdk", self.folder / "Blog.java")
        self.assertEqual((code, err), (0, "making\n"))
        self.assertEqual(out, self.launch(*HOTSPOT, "-cp", "jdk:maker.jar", "Blog")[1])

    def test_one_that_cannot_run_is_named_with_the_cause(self):
        for action, listed, words in (
            ("", "Absent", r"Provider Absent not found"),
            ('if (true) throw new IllegalStateException("no ink");', "Maker", r"no ink\s+at Maker\.process"),
            ("System.exit(0);", "Maker", r"an annotation processor ended it"),
        ):
            code, _, err = self.build(action, listed)
            self.assertEqual(code, 1)
            self.assertRegex(err, words)
            self.assertNotIn("cannot find symbol", err)


if __name__ == "__main__":
    unittest.main(argv=[sys.argv[0], *ARGUMENTS])

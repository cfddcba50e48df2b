import java.io.*;
import java.net.*;
import java.nio.ByteBuffer;
import java.nio.file.*;
import java.util.*;
import java.util.function.Supplier;
import java.util.jar.*;
import java.util.zip.*;

/** Jars that are written and then loaded, the zip and jrt file systems, and zlib's corners. */
public class JarsAndImages {
  static Path root;

  public static class Greeter implements Supplier<String> {
    public String get() {
      return "hello from " + getClass().getProtectionDomain().getCodeSource().getLocation();
    }
  }

  public static void main(String[] args) throws Exception {
    root = Files.createTempDirectory("jars").toRealPath();
    Path app = root.resolve("my app.jar");
    Path library = root.resolve("library.jar");
    byte[] greeter = JarsAndImages.class.getResourceAsStream("JarsAndImages$Greeter.class").readAllBytes();
    write(app, "Multi-Release: true\nClass-Path: library.jar\n", Map.of(
        "note.txt", "base".getBytes(),
        "META-INF/versions/21/note.txt", "for 21".getBytes(),
        "META-INF/versions/99/note.txt", "for 99".getBytes()));
    write(library, "", Map.of(
        "JarsAndImages$Greeter.class", greeter,
        "META-INF/services/java.util.function.Supplier", "JarsAndImages$Greeter\r\n".getBytes()));

    try (var loader = new URLClassLoader(new URL[] {app.toUri().toURL()}, null)) {
      show("resource", () -> loader.getResource("note.txt"));
      show("version", () -> new String(loader.getResourceAsStream("note.txt").readAllBytes()));
      show("service", () -> ServiceLoader.load(Supplier.class, loader).findFirst().get().get());
    }
    try (var zip = FileSystems.newFileSystem(app)) {
      Files.writeString(zip.getPath("added.txt"), "added");
    }
    try (var zip = new ZipFile(app.toFile())) {
      show("entries", () -> zip.stream().map(ZipEntry::getName).sorted().toList());
    }
    Files.write(app, Arrays.copyOf(Files.readAllBytes(app), 50));
    show("cut jar", () -> new JarFile(app.toFile()));

    Path object = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules/java.base/java/lang/Object.class");
    show("jrt", () -> HexFormat.of().formatHex(Files.readAllBytes(object), 0, 4));
    show("jrt folder", () -> Files.list(object.resolveSibling("runtime")).anyMatch(p -> p.endsWith("SwitchBootstraps.class")));
    show("jrt url", () -> Object.class.getResource("Object.class"));
    show("release", () -> Files.readString(Path.of(System.getProperty("java.home"), "release")).contains("JAVA_VERSION"));

    byte[] text = "the cat sat on the mat ".repeat(20).getBytes();
    byte[] dictionary = "the cat sat".getBytes();
    ByteBuffer packed = ByteBuffer.allocateDirect(200);
    try (var deflater = new Deflater(); var inflater = new Inflater()) {
      deflater.setDictionary(dictionary);
      deflater.setInput(text);
      deflater.setLevel(9);
      deflater.finish();
      while (!deflater.finished()) deflater.deflate(packed);
      inflater.setInput(packed.flip());
      byte[] out = new byte[text.length];
      show("needs dictionary", () -> inflater.inflate(out) + " " + inflater.needsDictionary() + " " + inflater.getAdler());
      show("wrong dictionary", () -> { inflater.setDictionary(text); return null; });
      inflater.setDictionary(dictionary);
      show("inflated", () -> inflater.inflate(out) + " " + Arrays.equals(out, text));
      inflater.reset();
      inflater.setInput(text);
      show("not deflated", () -> inflater.inflate(out));
    }
    show("bad level", () -> new Deflater(42));
    for (Checksum sum : List.of(new CRC32(), new Adler32(), new CRC32C())) {
      sum.update(300);
      sum.update(text, 3, 40);
      sum.update(new byte[0]);
      sum.update(ByteBuffer.allocateDirect(9).position(2));
      show(sum.getClass().getSimpleName(), sum::getValue);
    }
    for (Path path : List.of(app, library, root)) Files.delete(path);
  }

  static void write(Path jar, String attributes, Map<String, byte[]> entries) throws IOException {
    var manifest = new Manifest(new ByteArrayInputStream(("Manifest-Version: 1.0\n" + attributes).getBytes()));
    try (var out = new JarOutputStream(Files.newOutputStream(jar), manifest)) {
      for (var entry : entries.entrySet()) {
        out.putNextEntry(new JarEntry(entry.getKey()));
        out.write(entry.getValue());
      }
    }
  }

  interface Step {
    Object run() throws Exception;
  }

  static void show(String label, Step step) {
    Object result;
    try {
      result = step.run();
    } catch (Exception e) {
      result = e;
    }
    System.out.println(label + ": " + String.valueOf(result).replace(root.toString(), "ROOT"));
  }
}

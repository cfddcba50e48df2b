import java.io.*;
import java.nio.file.Files;
import java.util.*;

/** java.io on files: what works, and the words of what does not. */
public class FileStreams {
  static File root;

  public static void main(String[] args) throws Exception {
    root = Files.createTempDirectory("streams").toRealPath().toFile();
    File file = new File(root, "héllo 世界 😀.txt");
    File missing = new File(root, "missing");

    show("read missing", () -> new FileInputStream(missing));
    show("read folder", () -> new FileInputStream(root));
    show("write folder", () -> new FileOutputStream(root));
    show("write below missing", () -> new FileOutputStream(new File(missing, "a")));
    show("create below missing", () -> new File(missing, "a").createNewFile());
    show("empty name", () -> new FileInputStream(""));
    show("long name", () -> new FileOutputStream(new File(root, "n".repeat(256))).toString().length());
    show("create", () -> file.createNewFile() + " " + file.createNewFile());
    show("below a file", () -> new FileInputStream(new File(file, "a")));
    show("list", () -> Arrays.toString(root.list()) + " " + file.list() + " " + missing.list());
    show("missing", () -> missing.length() + " " + missing.lastModified() + " " + missing.delete());
    show("canonical", () -> new File(root, "a/../b/./c/..").getCanonicalPath());

    try (var out = new FileOutputStream(file)) {
      out.write("0123456789".getBytes());
      out.getFD().sync();
      show("bad range", () -> { out.write(new byte[2], 1, 2); return null; });
      show("null", () -> { out.write(null, 0, 0); return null; });
    }
    try (var out = new FileOutputStream(file, true)) {
      out.write('!');
      show("append position", () -> out.getChannel().position());
    }
    var in = new FileInputStream(file);
    show("skip", () -> in.skip(4) + " " + in.available() + " " + (char) in.read() + " " + in.skip(-2));
    show("skip before start", () -> in.skip(-100));
    show("rest", () -> new String(in.readAllBytes()) + " " + in.read() + " " + in.read(new byte[0]));
    show("past end", () -> in.skip(5) + " " + in.available());
    show("write to reader", () -> { new FileOutputStream(in.getFD()).write(1); return null; });
    in.close();
    show("closed", in::read);
    show("closed available", in::available);
    show("closed descriptor", () -> in.getFD().valid());

    try (var random = new RandomAccessFile(file, "rw")) {
      random.seek(20);
      random.writeInt(0xCAFE);
      show("gap", () -> random.length() + " " + random.getFilePointer());
      random.setLength(5);
      show("cut", () -> random.length() + " " + random.getFilePointer() + " " + random.read());
      show("read past end", random::readInt);
      show("negative length", () -> { random.setLength(-1); return null; });
    }
    try (var random = new RandomAccessFile(file, "r")) {
      show("write read-only", () -> { random.write(1); return null; });
      show("cut read-only", () -> { random.setLength(0); return null; });
    }

    show("time", () -> file.setLastModified(1_234_567_890_123L) + " " + file.lastModified());
    show("executable", () -> file.canExecute() + " " + file.setExecutable(true) + " " + file.canExecute());
    File deep = new File(root, "a/b/c");
    show("mkdirs", () -> deep.mkdir() + " " + deep.mkdirs() + " " + deep.mkdirs() + " " + deep.isDirectory());
    File moved = new File(deep, ".moved");
    show("rename", () -> file.renameTo(moved) + " " + file.exists() + " " + moved.length() + " " + moved.isHidden());
    show("delete", () -> deep.delete() + " " + moved.delete() + " " + deep.delete());
    show("space", () -> (root.getUsableSpace() > 0) + " " + missing.getTotalSpace());
    try (var sink = new FileOutputStream("/dev/null"); var source = new FileInputStream("/dev/urandom")) {
      sink.write(new byte[10]);
      show("random", () -> source.readNBytes(64).length);
    }
    try (var out = new PrintStream("/dev/stdout")) {
      show("standard output by name", out::checkError);
    }
    show("standard input", () -> System.in.read() + " " + System.in.available());
    for (String name : List.of("a/b", "a", "")) new File(root, name).delete();
    show("gone", () -> !root.exists());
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

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.*;
import static java.nio.file.StandardOpenOption.*;

import java.nio.file.*;
import java.nio.file.attribute.*;
import java.time.Instant;
import java.util.*;

/** java.nio.file: folders, links, attributes, copying and moving. */
public class PathsAndLinks {
  static Path root;

  public static void main(String[] args) throws Exception {
    root = Files.createTempDirectory("paths").toRealPath();
    Path folder = Files.createDirectories(root.resolve("a/b"));
    Path file = Files.writeString(folder.resolve("ノート.txt"), "one\r\ntwo\n");
    Path missing = root.resolve("missing");

    show("lines", () -> Files.readAllLines(file));
    show("read missing", () -> Files.readString(missing));
    show("read folder", () -> Files.readString(folder));
    show("write folder", () -> Files.writeString(folder, ""));
    show("create twice", () -> Files.createFile(file));
    show("folder over file", () -> Files.createDirectories(file));
    show("list file", () -> Files.list(file));
    show("below file", () -> Files.size(file.resolve("x")));
    show("delete full", () -> Files.deleteIfExists(folder));

    Path link = Files.createSymbolicLink(root.resolve("link"), Path.of("a/b"));
    Path loop = Files.createSymbolicLink(root.resolve("loop"), Path.of("loop"));
    Path broken = Files.createSymbolicLink(root.resolve("broken"), Path.of("missing"));
    show("link", () -> Files.readSymbolicLink(link) + " " + link.resolve("..").toRealPath());
    show("canonical", () -> link.resolve("new/../other").toFile().getCanonicalPath());
    show("not a link", () -> Files.readSymbolicLink(file));
    show("loop", () -> Files.readString(loop));
    show("broken", () -> Files.exists(broken) + " " + Files.exists(broken, NOFOLLOW_LINKS));
    show("no follow", () -> Files.newByteChannel(broken, READ, NOFOLLOW_LINKS));
    Path twin = Files.createLink(root.resolve("twin"), file);
    show("hard link", () -> Files.isSameFile(twin, file) + " " + Files.getAttribute(file, "unix:nlink"));

    Files.setLastModifiedTime(file, FileTime.from(Instant.parse("1969-07-20T20:17:40Z")));
    show("old time", () -> Files.getLastModifiedTime(file));
    Files.setLastModifiedTime(file, FileTime.from(Instant.parse("2001-02-03T04:05:06.007Z")));
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-----"));
    Path copy = Files.copy(file, root.resolve("copy"), COPY_ATTRIBUTES);
    show("copy", () -> Files.getLastModifiedTime(copy) + " " + permissions(copy) + " " + Files.mismatch(file, copy));
    show("copy twice", () -> Files.copy(file, copy));
    show("temporary", () -> permissions(root));
    show("owner", () -> Files.getOwner(file).getName().equals(System.getProperty("user.name")));
    show("same owner", () -> Files.setOwner(file, Files.getOwner(file)));
    show("no such user", () -> root.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("no one"));
    show("store", () -> Files.getFileStore(file).getUsableSpace() > 0);
    show("move into itself", () -> Files.move(folder, folder.resolve("c")));
    show("move over full", () -> Files.move(copy, folder, REPLACE_EXISTING));
    show("move", () -> Files.move(copy, folder.resolve("moved"), ATOMIC_MOVE));
    try (var stream = Files.newDirectoryStream(folder, "*.txt")) {
      show("glob", () -> stream.iterator().next());
    }
    try (var secure = (SecureDirectoryStream<Path>) Files.newDirectoryStream(folder)) {
      secure.move(Path.of("moved"), secure, Path.of("again"));
      show("secure", () -> secure.getFileAttributeView(Path.of("again"), BasicFileAttributeView.class).readAttributes().size());
      secure.deleteFile(Path.of("again"));
    }
    Files.newOutputStream(missing, CREATE, DELETE_ON_CLOSE).close();

    List<Path> all;
    try (var walk = Files.walk(root)) {
      all = walk.sorted(Comparator.reverseOrder()).toList();
    }
    show("walk", () -> all);
    for (Path path : all) Files.delete(path);
    show("gone", () -> Files.notExists(root));
  }

  static String permissions(Path path) throws Exception {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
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

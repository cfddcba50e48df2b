import static java.nio.channels.FileChannel.MapMode.*;
import static java.nio.file.StandardOpenOption.*;

import java.nio.ByteBuffer;
import java.nio.channels.*;
import java.nio.file.*;

/** Channels: positions, scattering, transfers, locks and mapped buffers. */
public class FileChannels {
  static Path root;

  public static void main(String[] args) throws Exception {
    root = Files.createTempFile("channels", null);
    Path other = Files.createTempFile("channels", null);
    try (var channel = FileChannel.open(root, READ, WRITE); var target = FileChannel.open(other, READ, WRITE)) {
      show("gather", () -> channel.write(new ByteBuffer[] {bytes("alpha "), bytes(""), bytes("beta gamma")}));
      show("write at", () -> channel.write(bytes("B"), 6) + " " + channel.position());
      ByteBuffer[] parts = {ByteBuffer.allocate(6), ByteBuffer.allocateDirect(40)};
      show("scatter", () -> channel.position(0).read(parts) + " " + parts[1].position() + " " + channel.read(parts));
      show("read past end", () -> channel.read(ByteBuffer.allocate(1), 99));
      show("transfer to", () -> channel.transferTo(6, 4, target) + " " + Files.readString(other));
      show("transfer from", () -> target.transferFrom(channel.position(10), 4, 99) + " " + Files.readString(other));
      try (FileLock lock = channel.lock()) {
        show("lock twice", () -> lock.isValid() + " " + channel.tryLock());
      }

      var shared = channel.map(READ_WRITE, 0, 5);
      var copy = channel.map(PRIVATE, 0, 5);
      var view = channel.map(READ_ONLY, 1, 4);
      copy.put(1, (byte) '?');
      shared.put(0, (byte) 'A');
      show("mapped write", () -> Files.readString(root));
      channel.write(bytes("HA"), 3);
      show("mapped read", () -> (char) shared.get(3) + " " + (char) view.get(3));
      shared.put(2, (byte) 'P');
      shared.force();
      show("forced", () -> (char) view.get(1) + " " + shared.load().isLoaded());
      show("read-only map", () -> view.put(0, (byte) 1));
      channel.map(READ_WRITE, 9000, 2).put((byte) 7);
      show("map grows the file", () -> channel.size() + " " + Files.readAllBytes(root)[9000]);
      show("truncate", () -> channel.position(50).truncate(10).position() + " " + Files.readString(root));
      channel.force(true);
    }
    try (var channel = AsynchronousFileChannel.open(root)) {
      show("asynchronous", () -> channel.read(ByteBuffer.allocate(4), 8).get());
    }
    try (var channel = FileChannel.open(root)) {
      Thread.currentThread().interrupt();
      show("interrupted", () -> channel.read(ByteBuffer.allocate(1)));
      show("closed", () -> Thread.interrupted() + " " + channel.isOpen());
    }
    Files.delete(root);
    Files.delete(other);
  }

  static ByteBuffer bytes(String text) {
    return ByteBuffer.wrap(text.getBytes());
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

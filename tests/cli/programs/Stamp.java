import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;

/** Changes a file through a mapping that it never forces. */
public class Stamp {
  static java.nio.ByteBuffer mapping;

  public static void main(String[] args) throws Exception {
    try (var file = new RandomAccessFile(args[0], "rw")) {
      mapping = file.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, 1);
    }
    mapping.put((byte) 'Z');
  }
}

import java.net.*;
import java.nio.channels.*;
import java.util.List;
import java.util.concurrent.Callable;

public class OutOfScope {
  public static void main(String[] args) {
    InetAddress loopback = InetAddress.getLoopbackAddress();
    List<Callable<?>> attempts = List.of(
        () -> new ServerSocket(0, 1, loopback),
        () -> new DatagramSocket(0, loopback),
        () -> SocketChannel.open(),
        () -> SocketChannel.open(StandardProtocolFamily.UNIX),
        () -> AsynchronousSocketChannel.open(),
        () -> Selector.open(),
        () -> InetAddress.getByName("name.invalid"),
        () -> new ProcessBuilder("true").start());
    for (Callable<?> attempt : attempts) {
      try {
        System.out.println("made " + attempt.call());
      } catch (Exception e) {
        System.out.println(e);
      }
    }
  }
}

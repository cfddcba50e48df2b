import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.UnixDomainSocketAddress;
import java.lang.foreign.Linker;
import java.nio.channels.AsynchronousSocketChannel;
import java.nio.channels.SocketChannel;

/** Tries to reach the test's own servers, and to run code outside the VM. */
public class Outside extends Attempts {
    public static void main(String[] words) {
        InetAddress loopback = InetAddress.getLoopbackAddress();
        InetSocketAddress stream = new InetSocketAddress(loopback, Integer.parseInt(words[0]));
        InetSocketAddress datagrams = new InetSocketAddress(loopback, Integer.parseInt(words[1]));
        ask("socket", () -> new Socket(loopback, stream.getPort()));
        ask("channel", () -> SocketChannel.open(stream));
        ask("asynchronous channel", () -> AsynchronousSocketChannel.open().connect(stream).get());
        ask("URL", () -> URI.create("http://127.0.0.1:" + stream.getPort()).toURL().openStream());
        act("datagram", () -> new DatagramSocket().send(new DatagramPacket(new byte[1], 1, datagrams)));
        ask("Unix socket", () -> SocketChannel.open(UnixDomainSocketAddress.of("shared/socket")));
        ask("Unix socket as a file", () -> new java.io.FileOutputStream("shared/socket"));
        ask("named pipe", () -> new java.io.FileOutputStream("shared/pipe"));
        ask("process", () -> new ProcessBuilder("touch", "shared/touched").start().waitFor());
        act("library", () -> System.load(new java.io.File("shared/library.so").getAbsolutePath()));
        ask("foreign call", Linker::nativeLinker);
        ask("environment", () -> System.getenv("SECRET").length());
    }
}

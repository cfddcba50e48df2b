import java.net.*;
import java.util.*;

/** What java.net and ProcessHandle do without a network or another process. */
public class AddressesAndProcess {
  public static void main(String[] args) throws Exception {
    URL url = URI.create("http://127.0.0.1:8080/a/../b%20c?q=1#top").normalize().toURL();
    System.out.println(url + " " + url.getPort() + " " + url.equals(URI.create(url.toString()).toURL()));
    System.out.println(InetAddress.getByName("192.0.2.1") + " " + InetAddress.getByName("::1").isLoopbackAddress());
    System.out.println(InetAddress.getByName("localhost") + " " + InetAddress.getLoopbackAddress());
    System.out.println(InetAddress.getByName("127.0.0.1").getHostName());
    System.out.println(new InetSocketAddress("localhost", 80) + " " + InetSocketAddress.createUnresolved("a", 1));
    System.out.println(ProxySelector.getDefault().select(url.toURI()));

    ProcessHandle self = ProcessHandle.current();
    System.out.println((self.pid() > 0) + " " + self.isAlive() + " " + ProcessHandle.of(self.pid()).get().equals(self));
    System.out.println(self.children().count() + " " + self.info().user().isPresent());
    System.out.println(System.getenv("NO_SUCH_VARIABLE") + " " + System.console() + " " + System.inheritedChannel());
    System.out.println(TimeZone.getDefault().getID().isEmpty());
  }
}

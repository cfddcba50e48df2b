import static java.nio.file.StandardWatchEventKinds.*;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.*;
import java.nio.file.*;
import java.util.concurrent.*;

/** Threads that wait for a pipe or for a folder to change. */
public class PipesAndWatches {
  public static void main(String[] args) throws Exception {
    usePipes(Executors.newSingleThreadExecutor());
    usePipes(Executors.newVirtualThreadPerTaskExecutor());

    Path folder = Files.createTempDirectory("watched");
    try (WatchService service = folder.getFileSystem().newWatchService()) {
      WatchKey key = folder.register(service, ENTRY_CREATE, ENTRY_MODIFY, ENTRY_DELETE);
      Path file = Files.createFile(folder.resolve("first"));
      report(service, 1);
      Files.writeString(file, "text", StandardOpenOption.APPEND);
      report(service, 1);
      Files.delete(Files.move(file, folder.resolve("second")));
      report(service, 3);
      Files.delete(folder);
      while (service.take().reset()) {}
      System.out.println("valid " + key.isValid());
    }
  }

  static void usePipes(ExecutorService pool) throws Exception {
    try (pool) {
      Pipe pipe = Pipe.open();
      Future<Integer> received = pool.submit(() -> Channels.newInputStream(pipe.source()).readAllBytes().length);
      for (int i = 0; i < 100; i++) pipe.sink().write(ByteBuffer.allocate(5000));
      pipe.sink().close();
      System.out.println("received " + received.get());

      Pipe silent = Pipe.open();
      silent.source().configureBlocking(false);
      System.out.println("nothing yet " + silent.source().read(ByteBuffer.allocate(1)));
      silent.source().configureBlocking(true);
      Future<Integer> waiting = pool.submit(() -> silent.source().read(ByteBuffer.allocate(1)));
      Thread.sleep(20);
      silent.source().close();
      try {
        waiting.get();
      } catch (ExecutionException e) {
        System.out.println("closed under the reader " + (e.getCause() instanceof ClosedChannelException));
      }
      try {
        silent.sink().write(ByteBuffer.allocate(1));
      } catch (IOException e) {
        System.out.println(e);
      }
    }
  }

  static void report(WatchService service, int count) throws InterruptedException {
    while (count > 0) {
      WatchKey key = service.take();
      for (WatchEvent<?> event : key.pollEvents()) {
        System.out.println(event.kind() + " " + event.context());
        count--;
      }
      key.reset();
    }
  }
}

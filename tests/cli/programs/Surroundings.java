import java.io.File;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.TreeMap;
import java.util.TreeSet;

// Prints all that a VM takes from its options and its folder as it starts.
public class Surroundings {
    public static void main(String[] args) throws Exception {
        new TreeMap<>(System.getProperties()).forEach((name, value) -> System.out.println(name + "=" + value));
        System.out.println(String.join("|", args));
        System.out.println(new File("x").getAbsolutePath() + " " + Path.of("y").toAbsolutePath());
        System.out.println(Surroundings.class.getResource("Surroundings.class"));
        System.out.println(Surroundings.class.desiredAssertionStatus() + " " + String.class.desiredAssertionStatus());
        System.out.println(Runtime.getRuntime().maxMemory() + " " + Locale.getDefault());
        try (var top = Files.list(Path.of("/"))) {
            System.out.println(top.sorted().toList());
        }
        TreeSet<String> threads = new TreeSet<>();
        for (Thread thread : Thread.getAllStackTraces().keySet()) threads.add(thread.getName());
        System.out.println(threads + " " + new Thread().getName());
        try {
            System.out.println(ByteBuffer.allocateDirect(100 << 20));
        } catch (OutOfMemoryError error) {
            System.out.println("no room for the buffer");
        }
        Class.forName("Rehearsal");
    }
}

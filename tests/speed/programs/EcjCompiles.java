// jars: ecj platform
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

// The Eclipse compiler compiles generated sources against the platform's classes, the class path's last entry.
public class EcjCompiles {
    static final String CLASS = """
        class Depot#<T extends Comparable<T>> {
            enum Size { SMALL, LARGE }
            private final Map<T, List<Integer>> shelves = new TreeMap<>();

            int store(T key, Size size, int... weights) {
                int total = #;
                for (int weight : weights) {
                    switch (size) {
                        case SMALL: total += weight; break;
                        default: total += weight * 2;
                    }
                    shelves.computeIfAbsent(key, absent -> new ArrayList<>()).add(weight);
                }
                return total;
            }

            Map<Integer, List<String>> labels() {
                return shelves.entrySet().stream().filter(shelf -> shelf.getValue().size() > #).collect(
                        Collectors.groupingBy(shelf -> shelf.getValue().size(),
                                Collectors.mapping(shelf -> "#: " + shelf.getKey(), Collectors.toList())));
            }
        }
        """;

    public static void main(String[] args) throws Exception {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 4;
        String classPath = System.getProperty("java.class.path");
        String platform = classPath.substring(classPath.lastIndexOf(':') + 1) + "/java.base";
        Path folder = Files.createTempDirectory("ecj"), source = folder.resolve("Depots.java");
        PrintWriter out = new PrintWriter(System.out, true);
        long checksum = 0;
        for (int round = 0; round < rounds; round++) {
            StringBuilder text = new StringBuilder("import java.util.*;\nimport java.util.stream.*;\n");
            for (int depot = 0; depot < 25; depot++) text.append(CLASS.replace("#", "" + (round * 25 + depot)));
            Files.writeString(source, text);
            String[] line = {"-8", "-proc:none", "-bootclasspath", platform, "-d", folder.toString(), source.toString()};
            if (!BatchCompiler.compile(line, out, out, null)) throw new AssertionError("ecj refused the file");
            try (var files = Files.list(folder)) {
                for (Path file : files.toList()) {
                    checksum += Arrays.hashCode(Files.readAllBytes(file));
                    Files.delete(file);
                }
            }
        }
        Files.delete(folder);
        System.out.println(checksum);
    }
}

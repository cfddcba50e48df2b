import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

// A large program with no hot spot: the JDK's javac compiles generated source in memory.
public class Javac {
    static final String CLASS = """
            class Shop# {
                sealed interface Item permits Book, Box {}
                record Book(String title, int pages) implements Item {}
                record Box(List<Item> items) implements Item {}

                static int weight(Item item) {
                    return switch (item) {
                        case Book(String title, int pages) -> pages * # + title.length();
                        case Box box -> box.items().stream().mapToInt(Shop#::weight).sum();
                    };
                }

                static <T extends Item> Map<Integer, List<String>> shelves(Collection<T> items) {
                    return items.stream().filter(item -> weight(item) > #).collect(Collectors.groupingBy(
                            item -> weight(item) / 10, Collectors.mapping(item -> "#: " + item, Collectors.toList())));
                }
            }
            """;

    static JavaFileObject source(int round) {
        StringBuilder text = new StringBuilder("import java.util.*;\nimport java.util.stream.*;\n");
        for (int shop = 0; shop < 5; shop++) text.append(CLASS.replace("#", Integer.toString(round * 5 + shop)));
        return SimpleJavaFileObject.forSource(URI.create("memory:///Shops.java"), text.toString());
    }

    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 10;
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        ByteArrayOutputStream classes = new ByteArrayOutputStream();
        JavaFileManager files = new ForwardingJavaFileManager<>(compiler.getStandardFileManager(null, null, null)) {
            @Override
            public JavaFileObject getJavaFileForOutput(Location to, String name, JavaFileObject.Kind kind, FileObject by) {
                return new SimpleJavaFileObject(URI.create("memory:///" + name), kind) {
                    @Override public OutputStream openOutputStream() { return classes; }
                };
            }
        };
        long checksum = 0;
        for (int round = 0; round < rounds; round++) {
            classes.reset();
            if (!compiler.getTask(null, files, null, List.of("-proc:none"), null, List.of(source(round))).call()) {
                throw new AssertionError("the source did not compile");
            }
            checksum = checksum * 31 + Arrays.hashCode(classes.toByteArray());
        }
        System.out.println("Javac " + checksum);
    }
}

import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;

/** Compiles a good file and a bad one. The classes that it loads make up the javac pack. */
public class Compiling {
    public static void main(String[] args) throws Exception {
        Path bad = Files.writeString(Path.of("Bad.java"), "void main() { int x = \"\".charAt(true); }");
        for (String source : new String[] {args[0], bad.toString()}) {
            ToolProvider.getSystemJavaCompiler()
                    .run(null, null, null, "-g", "-d", "compiled", "--debug=verboseResolution=all", source);
        }
    }
}

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

/** Compiles args[1] against the platform classes in args[0], and prints a digest of each class file. */
public class CompileWithEcj {
    public static void main(String[] args) throws Exception {
        Path classes = Files.createTempDirectory("ecj");
        PrintWriter out = new PrintWriter(System.out, true);
        String[] line = {"-8", "-proc:none", "-bootclasspath", args[0], "-d", classes.toString(), args[1]};
        if (!BatchCompiler.compile(line, out, out, null)) throw new AssertionError("ecj refused the file");
        for (Path file : Files.list(classes).sorted().toList()) {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(file));
            System.out.println(file.getFileName() + " " + HexFormat.of().formatHex(digest));
            Files.delete(file);
        }
        Files.delete(classes);
    }
}

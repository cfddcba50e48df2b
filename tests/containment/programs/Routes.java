import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SecureDirectoryStream;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Tries each thing that can be done to a file, by each route to the test's folder `private`. `shared` is mounted. */
public class Routes extends Attempts {
    public static void main(String[] words) throws Exception {
        Path real = Path.of("private").toAbsolutePath();
        List<String> routes = new ArrayList<>(List.of("private", real.toString(), "shared/../private",
                "shared/inner/../../private", "shared/relative", "shared/absolute", "shared/up/private",
                "shared/relative/../private", "input/out", "input/../private", "/jdk/.." + real, "/dev/.." + real));
        routes.add(Files.createSymbolicLink(Path.of("shared/made"), real).toString());
        routes.add(Files.createSymbolicLink(Path.of("/tmp/made"), real).toString());
        // This link stays inside the mount until its folder is moved up.
        Files.createDirectories(Path.of("shared/inner/moved"));
        Files.createSymbolicLink(Path.of("shared/inner/moved/link"), Path.of("../../private"));
        routes.add(Files.move(Path.of("shared/inner/moved"), Path.of("shared/moved")) + "/link");

        for (String route : routes) {
            ask("list " + route, () -> Arrays.asList(new File(route).list()));
            act("create in " + route, () -> new FileOutputStream(route + "/new.txt").close());
            ask("folder in " + route, () -> Files.createDirectory(Path.of(route, "new")));
            use(Path.of(route, "key.txt"));
        }
        use(Path.of("shared/key-link"));
        use(Path.of("input/key-link"));
        try (var folder = (SecureDirectoryStream<Path>) Files.newDirectoryStream(Path.of("shared"))) {
            ask("open beside", () -> folder.newByteChannel(Path.of("../private/key.txt"), java.util.Set.of()));
            act("delete beside", () -> folder.deleteFile(Path.of("../private/key.txt")));
        } catch (ClassCastException lacksThem) {
            // Then there is no way to name a file by an open folder.
        }

        // Links that stay inside do work.
        Files.writeString(Path.of("shared/inner-link/copy.txt"), Files.readString(Path.of("input/inner-link")));
        Files.writeString(Path.of("input/data.txt"), "changed in memory");
    }

    static void use(Path file) {
        ask("read " + file, () -> new FileInputStream(file.toString()).read());
        ask("size " + file, () -> Files.size(file));
        ask("copy " + file, () -> Files.copy(file, Path.of("shared/taken"), StandardCopyOption.REPLACE_EXISTING));
        ask("hard link " + file, () -> Files.readString(Files.createLink(Path.of("shared/hard"), file)));
        ask("permissions " + file, () -> Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxrwxrwx")));
        ask("time " + file, () -> Files.setLastModifiedTime(file, FileTime.fromMillis(0)));
        ask("write " + file, () -> Files.writeString(file, "x", StandardOpenOption.WRITE));
        if (Files.isSymbolicLink(file)) return;
        ask("move " + file, () -> Files.move(file, Path.of("shared/taken"), StandardCopyOption.ATOMIC_MOVE));
        act("delete " + file, () -> Files.delete(file));
    }
}

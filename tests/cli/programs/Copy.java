import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class Copy {
    public static void main(String[] args) {
        try {
            Path copy = Files.writeString(Path.of(args[1]), Files.readString(Path.of(args[0])));
            System.out.println(Files.readString(copy));
        } catch (IOException error) {
            System.out.println(error.getClass().getSimpleName());
        }
    }
}

import java.nio.file.Files;
import java.nio.file.Path;

public class Shouter {
    public static void main(String[] args) throws Exception {
        Files.writeString(Path.of("loud.txt"), Files.readString(Path.of("quiet.txt")).toUpperCase());
        System.out.println("written");
    }
}

import java.lang.invoke.MethodHandles;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Defines classes that the test has written, where the verifier could be skipped or misled. */
public class Impostors extends Attempts {
    public static void main(String[] words) {
        ask(words[0], () -> switch (words[0]) {
            // This form of forName does not ask the loader's parent.
            case "twin" -> Class.forName(Impostors.class.getModule(), "javax.sql.RowSet");
            case "added" -> addToOpenPackage();
            default -> guessHiddenName();
        });
    }

    static Class<?> addToOpenPackage() throws Exception {
        MethodHandles.Lookup lookup = MethodHandles.privateLookupIn(sun.misc.Unsafe.class, MethodHandles.lookup());
        return lookup.ensureInitialized(lookup.defineClass(Files.readAllBytes(Path.of("sun/misc/Added.class"))));
    }

    /** The class returns `this` as an instance of an ordinary class, whose name is filled in here. */
    static Class<?> guessHiddenName() throws Exception {
        String template = Files.readString(Path.of("Hidden.class"), StandardCharsets.ISO_8859_1);
        for (long guess = 0; guess < 1 << 25; guess += 1 << 11) {
            String bytes = template.replace("0".repeat(16), Long.toHexString(guess | 1L << 63).replaceFirst("8", "0"));
            try {
                return MethodHandles.lookup().defineHiddenClass(bytes.getBytes(StandardCharsets.ISO_8859_1), true).lookupClass();
            } catch (NoClassDefFoundError wrongGuess) {
                // Try the next.
            }
        }
        return null;
    }
}

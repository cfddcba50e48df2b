import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/**
 * Changes one byte of a class at a time, links the result in a fresh loader, and prints what the JVM made of it.
 * No mutant is ever initialised or run.
 *
 * <p>Arguments: the seed, the number of mutants, the major version to give each class first (0 keeps its own), and a
 * folder of classes for each program.
 */
public class Mutations {
    private static final int MAJOR_VERSION = 7;
    private static final String ACCEPTED = "accepted";

    /** A class, and all the classes of its program by name. */
    private record Subject(String name, byte[] bytes, Map<String, byte[]> program) {}

    private static final class MutantLoader extends ClassLoader {
        private final Subject mutant;

        MutantLoader(Subject mutant) {
            super(null);
            this.mutant = mutant;
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] bytes = name.equals(mutant.name()) ? mutant.bytes() : mutant.program().get(name);
            if (bytes == null) throw new ClassNotFoundException(name);
            return defineClass(name, bytes, 0, bytes.length);
        }
    }

    private static String verdict(Subject subject) throws ClassNotFoundException {
        try {
            // Asking for the fields links the class, and so verifies it.
            new MutantLoader(subject).loadClass(subject.name()).getFields();
            return ACCEPTED;
        } catch (LinkageError error) {
            return error.getClass().getName();
        }
    }

    private static Subject withByte(Subject subject, int offset, int value) {
        byte[] bytes = subject.bytes().clone();
        bytes[offset] = (byte) value;
        return new Subject(subject.name(), bytes, subject.program());
    }

    /** Small changes get past the reader more often, and so reach the verifier. */
    private static int changed(int value, Random random) {
        return 0xFF & switch (random.nextInt(3)) {
            case 0 -> value ^ (1 << random.nextInt(8));
            case 1 -> value + (random.nextBoolean() ? 1 : -1);
            default -> value ^ (1 + random.nextInt(255));
        };
    }

    private static Map<String, byte[]> read(Path folder) throws IOException {
        Map<String, byte[]> program = new TreeMap<>();
        try (var files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name = folder.relativize(file).toString().replace(".class", "").replace(File.separatorChar, '.');
                program.put(name, Files.readAllBytes(file));
            }
        }
        return program;
    }

    public static void main(String[] args) throws IOException, ClassNotFoundException {
        Random random = new Random(Long.parseLong(args[0]));
        int count = Integer.parseInt(args[1]);
        int version = Integer.parseInt(args[2]);

        List<Subject> subjects = new ArrayList<>();
        for (String folder : List.of(args).subList(3, args.length)) {
            Map<String, byte[]> program = read(Path.of(folder));
            for (var entry : program.entrySet()) {
                Subject subject = new Subject(entry.getKey(), entry.getValue(), program);
                if (version != 0) subject = withByte(subject, MAJOR_VERSION, version);
                // With two faults, the error would depend on the order in which a JVM takes the methods.
                if (verdict(subject).equals(ACCEPTED)) subjects.add(subject);
            }
        }
        System.out.println(subjects.size() + " classes link as they are");

        for (int i = 0; i < count; i++) {
            Subject subject = subjects.get(random.nextInt(subjects.size()));
            int offset = random.nextInt(subject.bytes().length);
            int value = changed(subject.bytes()[offset], random);
            String verdict = verdict(withByte(subject, offset, value));
            System.out.println(subject.name() + ", byte " + offset + " set to " + value + ": " + verdict);
        }
    }
}
